#include "core/base/VectorRegisters.h"
#include "core/document/Edits.h"
#include "core/solve/compose/Compose.h"
#include "core/solve/compose/FlyThrough.h"
#include "core/solve/compose/HoldPoints.h"
#include "core/solve/cover/Cover.h"
#include "tests/support/Stages.h"
#include <benchmark/benchmark.h>

namespace railwright {

namespace {

const runtime::Frame levelView{0, {0, 1.6, 6}, {}, fovOf(45, runtime::FovAxis::Vertical, 16.0 / 9), 0.1, 1000};
const std::array<Vec3, 2> twoHeads{{{-1, 1.5, 1}, {1.5, 1.7, -1}}};

void dragWithAPin(benchmark::State& state) {
    clearUpperVectorRegisters();
    while (state.KeepRunning())
        benchmark::DoNotOptimize(dragPoint(levelView, std::span(twoHeads).first(1), twoHeads[1], {0.85, 0.4}));
}

void orbitTwoPins(benchmark::State& state) {
    clearUpperVectorRegisters();
    while (state.KeepRunning())
        benchmark::DoNotOptimize(orbitPoints(levelView, twoHeads, 100, 0));
}

/// Gives every subject the samples' skinned mannequin.
Program withMannequins(Project project) {
    for (const auto& subject : List<Subject>(project.subjects))
        update(project.subjects, subject->id, [](Subject& changed) {
            changed.model.path = test::sampleFile("mannequin.glb");
            changed.gaits = {"Idle", "Walk", "Run"};
        });
    return compile(project, readLevels(project));
}

void inTheDungeon(benchmark::State& state,
                  void (*measure)(benchmark::State&, const test::RealStage&, test::SeededRandom&)) {
    test::SeededRandom random(3);
    if (test::realStages().empty())
        state.SkipWithError("../shared/levels is absent");
    else
        measure(state, test::realStages()[0], random);
}

void composeThirtySeconds(benchmark::State& state, const test::RealStage& stage, test::SeededRandom& random) {
    Project project = test::walkOn(stage, 1.3, random);
    Camera camera{{.name = "Shot"}};
    for (const double time : {0, 10, 20, 30})
        camera.framings.push_back({time, {{"A", 0.4, 0.35}}, 0.4});
    append(project, camera);
    const Program program = withMannequins(project);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(compose(program, {project.lastId}));
}

void flyRightAcross(benchmark::State& state, const test::RealStage& stage, test::SeededRandom& /*random*/) {
    const auto [north, south] =
        std::ranges::minmax(stage.floor.cells, {}, [](const FloorCell& cell) { return cell.position.z; });
    while (state.KeepRunning())
        state.counters["metres"] =
            flyThrough(stage.level, south.position + worldUp * 1.7, north.position + worldUp * 1.7, 1.7)
                .program.rails[0]
                ->tables.length;
}

void coverAMinute(benchmark::State& state, const test::RealStage& stage, test::SeededRandom& random) {
    Project project = test::conversationOn(stage, 3, random);
    test::addCues(project, 60, random);
    const Program program = withMannequins(project);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(cover(program, project.lastId, 1));
}

BENCHMARK(dragWithAPin);
BENCHMARK(orbitTwoPins);
BENCHMARK_CAPTURE(inTheDungeon, compose, composeThirtySeconds);
BENCHMARK_CAPTURE(inTheDungeon, flyThrough, flyRightAcross);
BENCHMARK_CAPTURE(inTheDungeon, cover, coverAMinute);

} // namespace

} // namespace railwright
