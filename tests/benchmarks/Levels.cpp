// Benchmarks of work in a level of a million triangles.

#include "core/bake/CameraSimulator.h"
#include "core/document/Edits.h"
#include "core/document/Field.h"
#include "core/io/Files.h"
#include "core/io/export/Export.h"
#include "core/io/level/LevelFile.h"
#include "core/scene/Embree.h"
#include "core/solve/repair/Repair.h"
#include "tests/benchmarks/Work.h"
#include "tests/support/Faults.h"
#include "tests/support/Support.h"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

namespace railwright::bench {

namespace {

void pick(benchmark::State& state) {
    const SceneSnapshot scene = compile(field(), fieldLevel()).scenery->still();
    std::vector<double> answers;
    for (const Ray& ray : rays()) {
        const auto& [from, along] = std::tie(ray.origin, ray.direction);
        answers.insert(answers.end(),
                       {from.x, from.y, from.z, along.x, along.y, along.z, scene.cast(ray).value_or(Hit()).distance});
    }
    writeFile(workFile("rays.bin"), {reinterpret_cast<const char*>(answers.data()), answers.size() * sizeof(double)});
    while (state.KeepRunningBatch(std::ssize(rays())))
        for (const Ray& ray : rays())
            benchmark::DoNotOptimize(scene.cast(ray));
}

void openLevel(benchmark::State& state) {
    const std::string path = fieldFile(1e6);
    measure(state, [&] { benchmark::DoNotOptimize(readLevel(path)->still->cast(rays()[0])); });
}

/// The baseline for `openLevel`: assimp with no post-processing, and the least work that gives Embree the triangles.
void openLevelBare(benchmark::State& state) {
    const std::string path = fieldFile(1e6);
    RTCDevice device = rtcNewDevice(nullptr);
    measure(state, [&] {
        Assimp::Importer importer;
        const aiMesh& mesh = *importer.ReadFile(path, 0)->mMeshes[0];
        RTCScene scene = rtcNewScene(device);
        RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
        std::copy_n(mesh.mVertices, mesh.mNumVertices,
                    static_cast<aiVector3D*>(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0,
                                                                     RTC_FORMAT_FLOAT3, 12, mesh.mNumVertices)));
        auto* indices = static_cast<unsigned*>(
            rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 12, mesh.mNumFaces));
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces))
            indices = std::copy_n(face.mIndices, 3, indices);
        rtcCommitGeometry(geometry);
        rtcAttachGeometry(scene, geometry);
        rtcReleaseGeometry(geometry);
        rtcSetSceneFlags(scene, RTC_SCENE_FLAG_ROBUST);
        rtcCommitScene(scene);
        rtcReleaseScene(scene);
    });
    rtcReleaseDevice(device);
}

Project chased(runtime::CollisionMode mode) {
    Project project = field();
    Camera camera{{.name = "Chase"}, {}, "Hero"};
    camera.body.type = BodyType::Spring;
    camera.collision.mode = mode;
    append(project, camera);
    return project;
}

void stepWithCollision(benchmark::State& state, runtime::CollisionMode mode) {
    const Program program = compile(chased(mode), fieldLevel());
    const auto frames = static_cast<int>(program.cameras[0]->take->duration() * 60);
    // The same chase, for the peers.
    exportToFile(program,
                 workFile(fmt::format(
                     "chase-{}.json",
                     std::get<std::string>(fieldOf<Camera>("collision.mode")->get(*program.project.cameras[0])))));
    std::ignore = fieldFile(20'000);
    while (state.KeepRunningBatch(frames)) {
        CameraSimulator simulator(*program.cameras[0]);
        for (int frame = 0; frame < frames; ++frame)
            benchmark::DoNotOptimize(simulator.step(frame / 60.0, frame / 60.0, 1 / 60.0));
    }
}

/// Bakes and checks a one-minute take. Without collision the camera goes through pillars, and loses the hero behind
/// them.
void checkAMinute(benchmark::State& state, runtime::CollisionMode mode) {
    Project project = chased(mode);
    update(project.rails, project.rails[0]->id, [](Rail& rail) { rail.duration = 60; });
    while (state.KeepRunning())
        state.counters["findings"] = static_cast<double>(check(compile(project, fieldLevel())).findings.size());
}

/// Checks and repairs a rail that is laid straight across the pillars.
void repairInTheField(benchmark::State& state) {
    Project project = field();
    const std::vector<Point>& run = project.rails[0]->points;
    Rail rail = test::railThrough(
        {run[0].position + worldUp * 1.7, run[3].position + worldUp * 1.7, run[6].position + worldUp * 1.7});
    rail.name = "Across";
    append(project, rail);
    append(project, cameraRiding(rail.name));
    while (state.KeepRunning()) {
        const Program program = compile(project, fieldLevel());
        const Repair result = repair(program, check(program));
        state.counters = {{"mended", static_cast<double>(result.mended.size())},
                          {"left", static_cast<double>(result.left.size())}};
    }
}

/// Measures the mean and the slowest repair time over forty of the scenes that RepairTest repairs.
void repairAmongBoxes(benchmark::State& state) {
    constexpr unsigned seeds = 10;
    double slowest = 0;
    while (state.KeepRunningBatch(seeds * test::obstacles.size())) {
        for (unsigned scene = 0; scene < seeds * test::obstacles.size(); ++scene) {
            const auto start = std::chrono::steady_clock::now();
            const Program program = compile(test::blockedRail(test::obstacles.at(scene / seeds), scene % seeds));
            benchmark::DoNotOptimize(repair(program, check(program)));
            slowest = std::max(
                slowest, std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count());
        }
    }
    state.counters["slowest"] = slowest;
}

} // namespace

BENCHMARK(pick);
BENCHMARK(openLevel);
BENCHMARK(openLevelBare);
BENCHMARK_CAPTURE(stepWithCollision, snap, runtime::CollisionMode::Snap);
BENCHMARK_CAPTURE(stepWithCollision, smooth, runtime::CollisionMode::Smooth);
BENCHMARK_CAPTURE(stepWithCollision, slide, runtime::CollisionMode::Slide);
BENCHMARK_CAPTURE(checkAMinute, clipping, runtime::CollisionMode::Off);
BENCHMARK_CAPTURE(checkAMinute, colliding, runtime::CollisionMode::Smooth);
BENCHMARK(repairInTheField);
BENCHMARK(repairAmongBoxes);

} // namespace railwright::bench
