// Measures how the time and memory of each whole job grow, from a typical project to a project with ten times as much
// of one thing.

#include "core/check/Check.h"
#include "core/document/Edits.h"
#include "core/io/Files.h"
#include "core/io/export/Export.h"
#include "core/io/project/ProjectFile.h"
#include "tests/benchmarks/Work.h"
#include "tests/support/Support.h"

#include <fmt/format.h>

namespace railwright::bench {

namespace {

struct Size {
    const char* name = "usual";
    int points = 200;
    double triangles = 1e5;
    double seconds = 60;
    int cameras = 4;
};

/// A project of the given size. Alternate cameras ride an orbit of the pillar field, or chase the hero through it.
Project projectOf(const Size& size) {
    Project project = field();
    update(project.levels, project.levels[0]->id, [&](Level& level) { level.path = fieldFile(size.triangles); });
    update(project.rails, project.rails[0]->id, [&](Rail& rail) { rail.duration = size.seconds; });
    Rail orbit{{.name = "Orbit"}};
    orbit.duration = size.seconds;
    for (int point = 0; point < size.points; ++point)
        orbit.points.push_back({roundedForFile(heading(350.0 * point / size.points) * 40 + worldUp * 12)});
    append(project, orbit);
    for (int index = 0; index < size.cameras; ++index) {
        Camera camera = cameraRiding("Orbit");
        camera.name = fmt::format("Camera {}", index);
        camera.subject = "Hero";
        camera.body.type = index % 2 == 0 ? BodyType::Rail : BodyType::Spring;
        camera.collision.mode = index % 2 == 0 ? runtime::CollisionMode::Off : runtime::CollisionMode::Smooth;
        append(project, camera);
    }
    return project;
}

void grow(benchmark::State& state, const std::string& job, const Size& size) {
    const std::string path = workFile("growth.railwright");
    const Project project = projectOf(size);
    saveProject(project, path);
    const LevelAssets levels = job == "open" || job == "save" ? LevelAssets() : readLevels(project);
    for (const auto& [file, model] : levels)
        model->stillModel().sweepTree();
    const std::map<std::string, std::function<void()>> jobs{
        {"open", [&] { benchmark::DoNotOptimize(compile(openProject(path), readLevels(project))); }},
        {"save", [&] { saveProject(project, path); }},
        {"check", [&] { benchmark::DoNotOptimize(check(compile(project, levels))); }},
        {"export", [&] { exportToFile(compile(project, levels), workFile("growth.json")); }}};
    measure(state, jobs.at(job));
}

[[maybe_unused]] const bool registered = [] {
    for (const std::string job : {"open", "save", "check", "export"})
        for (const Size& size : {Size(),
                                 {.name = "points", .points = 2000},
                                 {.name = "triangles", .triangles = 1e6},
                                 {.name = "duration", .seconds = 600},
                                 {.name = "cameras", .cameras = 40}})
            benchmark::RegisterBenchmark(fmt::format("grow/{}/{}", job, size.name).c_str(), grow, job, size);
    return true;
}();

} // namespace

} // namespace railwright::bench
