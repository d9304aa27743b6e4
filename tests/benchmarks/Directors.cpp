#include "core/base/VectorRegisters.h"
#include "core/document/Edits.h"
#include "core/survey/Survey.h"
#include "tests/benchmarks/Work.h"
#include "tests/support/Mazes.h"
#include "tests/support/Support.h"

namespace railwright::bench {

namespace {

/// A square floor with a pillar in every 100 square metres, a chase camera, and 200 zones that share ten fixed cameras
/// high above it.
Project squareLevel(double area) {
    const double side = std::sqrt(area);
    Project project = test::projectOf("'subjects': [{'name': 'Hero'}], 'cameras': [{'name': 'Chase', 'subject': "
                                      "'Hero', 'body': {'type': 'spring'}, 'collision': {'mode': 'smooth'}}]");
    test::SeededRandom random(17);
    test::addBox(project, {0, -0.5, 0}, {side, 1, side});
    for (int pillar = 0; pillar < area / 100; ++pillar) {
        const double yaw = random.between(0, 90);
        const double away = random.between(3, side / 2);
        test::addBox(project, heading(random.between(0, 360)) * away + worldUp * 1.5, {1, 3, 1}, yaw);
    }
    Director director{{.name = "Play"}, "Hero", "Chase"};
    for (int index = 0; index < 200; ++index) {
        Camera camera{{.name = "Room"}, {}, "Hero"};
        camera.body.position = Vec3{random.between(-5, 5), 3 * side, 0.6 * side};
        if (index < 10)
            project = add(project, camera).project;
        director.zones.push_back({"Zone",
                                  project.cameras[1 + static_cast<std::size_t>(index % 10)]->name,
                                  across(random.within(side / 2), worldUp),
                                  {side / 25, 9, side / 25},
                                  random.between(0, 90)});
    }
    append(project, director);
    return project;
}

/// Surveys the square with its chase camera alone, which is the slowest kind to judge, or with its zones too.
void surveyASquare(benchmark::State& state, bool zones) {
    Project project = squareLevel(static_cast<double>(state.range(0)));
    if (!zones)
        update(project.directors, project.lastId, [](Director& director) { director.zones.clear(); });
    const Program program = compile(project);
    while (state.KeepRunning())
        state.counters["findings"] = static_cast<double>(survey(program, project.lastId).findings.size());
}

/// Steps a director with 200 zones along a circle through them, with cameras that cost nothing.
void directorStep(benchmark::State& state) {
    const Program program = compile(squareLevel(10'000));
    runtime::ZoneDirector chooser(*program.directors[0]->rules);
    std::vector<Vec3> circle;
    circle.reserve(4096);
    for (int step = 0; step < 4096; ++step)
        circle.push_back(heading(step * 360.0 / 4096) * 40 + worldUp);
    const auto frameOf = [](runtime::CameraId camera) {
        return runtime::Frame{0, {static_cast<double>(camera), 0, 0}, {}, {60, 90}};
    };
    clearUpperVectorRegisters();
    for (std::size_t frame = 0; state.KeepRunning(); ++frame) {
        const double time = static_cast<double>(frame) / 60;
        chooser.choose(time, circle[frame % circle.size()]);
        benchmark::DoNotOptimize(chooser.director().step(time, 1.5, frameOf));
    }
}

} // namespace

BENCHMARK_CAPTURE(surveyASquare, chase, false)->Arg(10'000)->Arg(40'000);
BENCHMARK_CAPTURE(surveyASquare, zones, true)->Arg(10'000);
BENCHMARK(directorStep);

} // namespace railwright::bench
