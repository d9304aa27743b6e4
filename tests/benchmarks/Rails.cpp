// Benchmarks of the runtime: positions on a rail, and whole camera steps. Computing each error also writes the input
// files for the peers, which are the other libraries that scripts/bench compares against.

#include "core/base/VectorRegisters.h"
#include "core/document/Edits.h"
#include "core/io/Files.h"
#include "core/io/export/Export.h"
#include "tests/benchmarks/Reference.h"
#include "tests/benchmarks/Work.h"
#include "tests/support/Support.h"

#include <boost/math/interpolators/catmull_rom.hpp>
#include <fmt/format.h>
#include <railwright/Rig.h>

namespace railwright::bench {

namespace {

template <class T>
void leave(const std::string& name, int points, const std::vector<T>& values) {
    writeFile(workFile(fmt::format("{}-{}.bin", name, points)),
              {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)});
}

/// Times calls of `work` with distances along the rail. With `inOrder` each distance is one frame on from the last, and
/// otherwise the distances are random.
template <class Work>
void timePlaces(benchmark::State& state, double length, bool inOrder, const Work& work) {
    std::vector<double> places = shares();
    for (std::size_t index = 0; index < places.size(); ++index)
        places[index] = inOrder ? runtime::wrap(static_cast<double>(index) * Reference::metresInFrame, length)
                                : places[index] * length;
    clearUpperVectorRegisters();
    while (state.KeepRunningBatch(std::ssize(places)))
        for (const double metres : places)
            benchmark::DoNotOptimize(work(metres));
}

benchmark::UserCounters errorsOfPosition(int points) {
    const runtime::Rail& rail = walk(points).tables;
    const auto at = [&](double metres) { return positionAt(rail, placeAtDistance(rail, metres)); };
    const std::vector<Vec3> frames = Reference(test::randomWalk(1, points)).frames();
    constexpr double step = 1e-4;
    double error = 0;
    double ripple = 0;
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        const double metres = static_cast<double>(frame) * Reference::metresInFrame;
        error = std::max(error, distance(at(metres), frames[frame]));
        ripple = metres + step < rail.length
                     ? std::max(ripple, std::abs(distance(at(metres), at(metres + step)) / step - 1))
                     : ripple;
    }
    Project project;
    append(project, *walk(points).source);
    writeFile(workFile(fmt::format("export-{}.json", points)), printExport(compile(project)));
    leave("points", points, test::randomWalk(1, points));
    leave("shares", points, shares());
    leave("frames", points, frames);
    return {{"error", error}, {"ripple", ripple}};
}

void position(benchmark::State& state, bool inOrder) {
    const auto points = static_cast<int>(state.range());
    const runtime::Rail& rail = walk(points).tables;
    static std::map<int, benchmark::UserCounters> errors;
    state.counters = errors.contains(points) ? errors[points] : errors[points] = errorsOfPosition(points);
    timePlaces(state, rail.length, inOrder,
               [&](double metres) { return positionAt(rail, placeAtDistance(rail, metres)); });
}

void boostPosition(benchmark::State& state, bool inOrder) {
    std::vector<std::array<double, 3>> points;
    for (const Vec3 point : test::randomWalk(1, static_cast<int>(state.range())))
        points.push_back({point.x, point.y, point.z});
    const boost::math::catmull_rom<std::array<double, 3>> curve(std::move(points));
    const double length = walk(static_cast<int>(state.range())).tables.length;
    const double scale = curve.max_parameter() / length;
    timePlaces(state, length, inOrder, [&](double metres) { return curve(metres * scale); });
}

void nearest(benchmark::State& state) {
    const auto points = static_cast<int>(state.range());
    const runtime::Rail& rail = walk(points).tables;
    const std::vector<Vec3> queries = pointsNear(points);
    const auto find = [&](Vec3 point) { return positionAt(rail, nearestPlace(rail, point)); };
    static std::map<int, double> errors;
    if (!errors.contains(points)) {
        const Reference reference(test::randomWalk(1, points));
        std::vector<Vec3> answers;
        for (const Vec3 point : queries)
            errors[points] =
                std::max(errors[points], distance(find(point), answers.emplace_back(reference.nearest(point))));
        leave("queries", points, queries);
        leave("nearest", points, answers);
    }
    state.counters["error"] = errors[points];
    clearUpperVectorRegisters();
    while (state.KeepRunningBatch(std::ssize(queries)))
        for (const Vec3 point : queries)
            benchmark::DoNotOptimize(find(point));
}

/// One camera step, which is never inlined, so that it is called as a game would call it.
[[gnu::noinline]] runtime::Frame stepOnce(const runtime::Rig& rig, runtime::RigState& state,
                                          const runtime::RigInput& input) {
    return step(rig, state, input, 1.0 / 60);
}

void railStep(benchmark::State& state, AimType aim) {
    const runtime::Rig rig{{.body = {.type = BodyType::Rail}, .aim = {.type = aim}}, &walk(200).tables};
    const auto frames = static_cast<int>(rig.rail->duration * 60);
    clearUpperVectorRegisters();
    while (state.KeepRunningBatch(frames)) {
        runtime::RigState memory;
        runtime::RigInput input;
        for (int frame = 0; frame < frames; ++frame) {
            input.time = frame / 60.0;
            benchmark::DoNotOptimize(stepOnce(rig, memory, input));
        }
    }
}

/// Steps ten thousand spring cameras by one frame. Each camera follows its own subject, which runs and turns.
void tenThousandSprings(benchmark::State& state) {
    const runtime::Rig rig{{.body = {.type = BodyType::Spring}, .aim = {.type = AimType::Subject}}};
    std::vector<runtime::RigState> cameras(10'000);
    const std::vector<double>& places = shares();
    runtime::RigInput input;
    clearUpperVectorRegisters();
    while (state.KeepRunning()) {
        input.time += 1.0 / 60;
        const double turned = std::remainder(20 * input.time, 360);
        for (std::size_t index = 0; index < cameras.size(); ++index) {
            input.subject = {{100 * places[index], 0, -5 * input.time}, 360 * places[index] - 180 + turned};
            benchmark::DoNotOptimize(stepOnce(rig, cameras[index], input));
        }
    }
}

void eachSize(benchmark::internal::Benchmark* benchmark) {
    for (const int points : railSizes)
        benchmark->Arg(points);
}

} // namespace

BENCHMARK_CAPTURE(position, random, false)->Apply(eachSize);
BENCHMARK_CAPTURE(position, inOrder, true)->Apply(eachSize);
BENCHMARK_CAPTURE(boostPosition, random, false)->Apply(eachSize);
BENCHMARK_CAPTURE(boostPosition, inOrder, true)->Apply(eachSize);
BENCHMARK(nearest)->Apply(eachSize);
BENCHMARK_CAPTURE(railStep, path, AimType::Path);
BENCHMARK_CAPTURE(railStep, subject, AimType::Subject);
BENCHMARK(tenThousandSprings);

} // namespace railwright::bench
