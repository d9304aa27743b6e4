#include "core/base/Words.h"
#include "core/check/Check.h"
#include "tests/benchmarks/Work.h"
#include "tests/support/Support.h"
#include "widgets/viewport/Renderer.h"
#include "widgets/viewport/ShotPicture.h"

#include <fmt/format.h>

namespace railwright::bench {

namespace {

/// A minute in the living room, in which knights walk round a ring and a spring camera follows the first. With no
/// `models`, they are capsules.
Program knightsInTheRoom(bool models) {
    const std::string knight = test::realLevel("../models/knight.glb");
    std::string subjects;
    std::string rails;
    for (int index = 0; index < 10; ++index) {
        std::vector<std::string> points;
        for (int corner = 0; corner < 6; ++corner) {
            const Vec3 at = Vec3{0, 0, 6.5} + heading(36 * index + 60 * corner) * 1.8;
            points.push_back(fmt::format("{{'position': [{}, 1, {}]}}", at.x, at.z));
        }
        rails += fmt::format("{}{{'name': '{}', 'closed': true, 'duration': 15, 'points': [{}]}}", index > 0 ? "," : "",
                             index, joined(points, ","));
        subjects +=
            fmt::format("{}{{'name': '{}', 'rail': '{}', 'grounded': true, 'height': 1.2, 'aimHeight': 0.9, 'model': "
                        "{{'path': '{}', "
                        "'scale': 0.5}}, 'gaits': {{'idle': 'Idle', 'walk': 'Walking_A', 'run': 'Running_A'}}}}",
                        index > 0 ? "," : "", index, index, models ? knight : "");
    }
    return test::programOf("'levels': [{'path': '" + test::realLevel("living_room.glb") + "'}], 'rails': [" + rails +
                           "], 'subjects': [" + subjects +
                           "], 'cameras': [{'name': 'Chase', 'subject': '0', 'duration': 60, 'body': {'type': "
                           "'spring', 'distance': 2.5, 'height': 1.8}, 'collision': {'mode': 'smooth'}}]");
}

bool lacksSharedFiles(benchmark::State& state) {
    const bool absent = test::realLevel("../models/knight.glb").empty();
    if (absent)
        state.SkipWithError("the shared models are absent");
    return absent;
}

void playWithCast(benchmark::State& state, bool models) {
    if (lacksSharedFiles(state))
        return;
    const Program program = knightsInTheRoom(models);
    const auto draw = [&](double time) {
        const BakedFrame baked = program.cameras[0]->take->preview(time);
        benchmark::DoNotOptimize(renderer->render(shotPicture(program, baked.frame, baked.notes, time, {960, 540}, 1),
                                                  Renderer::Quality::Coarse));
    };
    draw(0);
    while (state.KeepRunningBatch(15))
        for (int second = 0; second < 15; ++second)
            draw(second + 0.5);
}

void checkWithCast(benchmark::State& state) {
    if (lacksSharedFiles(state))
        return;
    const Program loaded = knightsInTheRoom(true);
    benchmark::DoNotOptimize(check(loaded));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(check(compile(loaded.project, loaded.assets)));
}

} // namespace

BENCHMARK_CAPTURE(playWithCast, capsules, false);
BENCHMARK_CAPTURE(playWithCast, knights, true);
BENCHMARK(checkWithCast);

} // namespace railwright::bench
