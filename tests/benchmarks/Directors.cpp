#include "core/base/VectorRegisters.h"
#include "core/document/Edits.h"
#include "core/document/Values.h"
#include "core/survey/Survey.h"
#include "tests/benchmarks/Work.h"
#include "tests/support/Mazes.h"
#include "tests/support/Support.h"

namespace railwright::bench {

namespace {

/// A square floor under an orbit, with a pillar or a crate to jump on in every 125 square metres.
Project squareLevel(double area) {
    const double side = std::sqrt(area);
    Project project = test::projectOf(
        "'subjects': [{'name': 'Hero'}], 'cameras': [{'name': 'Orbit', 'subject': 'Hero', 'body': {'type': 'orbit'}}], "
        "'directors': [{'name': 'Play', 'subject': 'Hero', 'camera': 'Orbit'}]",
        2);
    test::SeededRandom random(17);
    test::addBox(project, {0, -0.5, 0}, {side, 1, side});
    for (int box = 0; box < area / 125; ++box) {
        const Vec3 size = box % 2 == 0 ? Vec3{1, 3, 1} : Vec3{2, 1.2, 2};
        const Vec3 place = across(random.within(side / 2), worldUp);
        test::addBox(project, place + worldUp * (size.y / 2), size, random.between(0, 90));
    }
    return project;
}

/// The square of 10,000 square metres in three aspects, with 200 zones. Each has a camera, and half have one of ten
/// states.
Project zonedLevel() {
    Project project = squareLevel(10'000);
    project = setValue(project, {Ref()}, "otherAspects", std::vector<std::string>{"4:3", "21:9"}).project;
    test::SeededRandom random(18);
    std::vector<Zone> zones;
    for (int index = 0; index < 200; ++index) {
        const Vec3 middle = across(random.within(50), worldUp);
        Camera camera{{.name = "Room " + std::to_string(index)}, {}, "Hero"};
        camera.body.position = middle + Vec3{0, 8, 8};
        camera.framing.damping = 0.2;
        append(project, camera);
        zones.push_back({.name = "Zone",
                         .camera = camera.name,
                         .position = middle + worldUp * 2,
                         .size = {5, 6, 5},
                         .yaw = random.between(0, 90),
                         .state = index % 2 == 0 ? "State " + std::to_string(index % 20) : ""});
    }
    update(project.directors, project.directors[0]->id, [&](Director& director) { director.zones = zones; });
    return project;
}

void surveyAll(benchmark::State& state, const Project& project) {
    const Program program = compile(project);
    while (state.KeepRunning())
        state.counters["runs"] = static_cast<double>(survey(program, project.directors[0]->id).runs);
}

void surveyASquare(benchmark::State& state) {
    surveyAll(state, squareLevel(static_cast<double>(state.range(0))));
}

void surveyZones(benchmark::State& state) {
    surveyAll(state, zonedLevel());
}

/// Moves one of the 200 zones after another by a metre, and brings the survey up to date.
void surveyAfterAnEdit(benchmark::State& state) {
    Program program = compile(zonedLevel());
    const Id id = program.project.directors[0]->id;
    Survey latest = survey(program, id);
    for (std::size_t zone = 0; state.KeepRunning(); ++zone) {
        Project project = program.project;
        update(project.directors, id,
               [&](Director& director) { director.zones[zone % director.zones.size()].position.x += 1; });
        program = recompile(project, program);
        latest = survey(program, id, {}, {}, latest);
    }
}

/// Steps a director with 200 zones along a circle through them, with cameras that cost nothing.
void directorStep(benchmark::State& state) {
    const Program program = compile(zonedLevel());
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

BENCHMARK(surveyASquare)->Arg(10'000)->Arg(40'000)->Iterations(1);
BENCHMARK(surveyZones)->Iterations(1);
BENCHMARK(surveyAfterAnEdit)->Iterations(10);
BENCHMARK(directorStep);

} // namespace railwright::bench
