// Measures how time and memory grow with the number of separate things: cameras, props, a level's objects, and faults.

#include "core/check/Check.h"
#include "core/document/Edits.h"
#include "core/io/Files.h"
#include "core/solve/repair/Repair.h"
#include "tests/benchmarks/Work.h"
#include "tests/support/Mazes.h"
#include "tests/support/Support.h"

#include <fmt/format.h>

namespace railwright::bench {

namespace {

/// The position of cell `index` on a grid that is a hundred cells wide.
Vec3 gridPlace(int index) {
    const int row = index / 100;
    return {3.0 * (index % 100), 2, 3.0 * row};
}

/// A straight rail with a camera, and pillars 20 m apart that stand `aside` metres to one side of the rail.
Project slalom(int pillars, double aside) {
    Project project;
    std::vector<Vec3> positions{{0, 2, 0}};
    for (int index = 0; index < pillars; ++index) {
        test::addBox(project, {aside, 2, -10.0 - 20 * index}, {1, 8, 1});
        positions.push_back({0, 2, -20.0 - 20 * index});
    }
    const Rail rail = test::railThrough(positions);
    append(project, rail);
    append(project, cameraRiding(rail.name));
    return project;
}

void checkCameras(benchmark::State& state) {
    Project project;
    for (int index = 0; index < state.range(); ++index) {
        Camera camera{{.name = fmt::format("Camera {}", index)}};
        camera.body.type = BodyType::Fixed;
        camera.body.position = gridPlace(index);
        append(project, camera);
    }
    measure(state, [&] { benchmark::DoNotOptimize(check(compile(project, {}))); });
}
BENCHMARK(checkCameras)->Arg(1000)->Arg(10'000);

void checkProps(benchmark::State& state) {
    Project project = slalom(10, 2);
    for (int index = 10; index < state.range(); ++index)
        test::addBox(project, gridPlace(index + 100), {1, 1.0 + index % 7, 1});
    measure(state, [&] { benchmark::DoNotOptimize(check(compile(project, {}))); });
}
BENCHMARK(checkProps)->Arg(1000)->Arg(10'000);

void openObjects(benchmark::State& state) {
    std::string text;
    for (int index = 0; index < state.range(); ++index)
        text += fmt::format("o Wall{0}\nv -1 -1 {0}\nv 1 -1 {0}\nv 0 1 {0}\nf -3 -2 -1\n", index);
    Level level;
    level.path = workFile("objects.obj");
    writeFile(level.path, text);
    Project project;
    append(project, level);
    measure(state, [&] { benchmark::DoNotOptimize(compile(project, readLevels(project))); });
}
BENCHMARK(openObjects)->Arg(10'000)->Arg(100'000);

void repairPillars(benchmark::State& state) {
    const Program program = compile(slalom(static_cast<int>(state.range()), 0.1), {});
    const Report report = check(program);
    measure(state, [&] { benchmark::DoNotOptimize(repair(program, report)); });
}
BENCHMARK(repairPillars)->Arg(15)->Arg(150);

} // namespace

} // namespace railwright::bench
