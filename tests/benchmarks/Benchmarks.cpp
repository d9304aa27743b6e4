#include "core/bake/Compile.h"
#include "core/bake/Performer.h"
#include "core/document/Edits.h"
#include "core/io/ProjectFile.h"
#include "tests/support/Mazes.h"
#include "tests/support/Support.h"

#include <benchmark/benchmark.h>

namespace {

using namespace railwright;

/// A grid of quads from `corner`, a little rough so that no two are in one plane.
void addSheet(Mesh& mesh, Vec3 corner, Vec3 across, Vec3 along, std::uint32_t cells) {
    test::Dice dice(cells);

    for (std::uint32_t row = 0; row <= cells; ++row) {
        for (std::uint32_t column = 0; column <= cells; ++column) {
            const std::uint32_t at =
                mesh.addVertex(corner + across * row / cells + along * column / cells + dice.within(0.005), {});
            if (row > 0 && column > 0)
                mesh.triangles.insert(mesh.triangles.end(),
                                      {{at, at - 1, at - cells - 1}, {at - 1, at - cells - 2, at - cells - 1}});
        }
    }
}

/// A pillar field as one mesh of a million triangles: a floor of 20 cm cells, and the rest in the pillars' sides.
Program pillarLevel(runtime::CollisionMode mode) {
    static const Project field = test::pillarField(1);
    static const Shared<Model> model = [] {
        Mesh mesh;
        mesh.objects = {""};
        addSheet(mesh, {-67, 0, -67}, {134, 0, 0}, {0, 0, 134}, 672);
        for (std::size_t index = 1; index < field.props.size(); ++index) {
            const Prop& prop = *field.props[index];
            const auto corner = [&](int which) {
                return prop.position + turn(worldUp, prop.yaw) *
                                           Vec3{prop.size.x * ((which + 1) % 4 < 2 ? 1 : -1), -prop.size.y,
                                                prop.size.z * (which % 4 < 2 ? 1 : -1)} /
                                           2;
            };
            for (int side = 0; side < 4; ++side)
                addSheet(mesh, corner(side), corner(side + 1) - corner(side), worldUp * prop.size.y, 15);
        }
        return std::make_shared<const Model>(std::move(mesh));
    }();
    Project project = field;
    project.props.clear();
    append(project, Level{{}, "field"});
    Camera camera{{.name = "Chase"}, "Hero"};
    camera.body.type = BodyType::Spring;
    camera.collision = mode;
    append(project, camera);
    return compile(project, {{"field", model}});
}

void stepWithCollision(benchmark::State& state, runtime::CollisionMode mode) {
    const Program program = pillarLevel(mode);
    const auto frames = static_cast<int>(program.cameras[0]->take->duration() * 60);
    benchmark::DoNotOptimize(program.cameras[0]->take->at(0)); // Builds the level's tree.
    while (state.KeepRunningBatch(frames)) {
        Performer performer(*program.cameras[0]);
        for (int frame = 0; frame < frames; ++frame)
            benchmark::DoNotOptimize(performer.step(frame / 60.0, frame / 60.0, 1 / 60.0));
    }
    state.counters["triangles"] = static_cast<double>(program.scenery->solids[0].model->mesh().triangles.size());
}

/// The cutscene sample twice over, at 60 fps. The edit is to the subject's rail, which every shot rests on.
void bakeAMinuteAfterAnEdit(benchmark::State& state) {
    Project project = outputAs(openProject(SOURCE_DIR "/resources/samples/cutscene.railwright"), 60, {});
    update(project.sequences, project.sequences[0]->id, [](Sequence& sequence) {
        std::ranges::copy(std::vector(sequence.shots), std::back_inserter(sequence.shots));
    });
    const Program before = compile(project);
    while (state.KeepRunning()) {
        const Edit edit = setValue(project, {pointOf(project.rails[0]->id, 2)}, "position", Vec3{2, 0, 8});
        benchmark::DoNotOptimize(compile(edit.project, {}, before).sequences[0]->take->whole().frames.size());
    }
}

void rebuildAThousandPointsAfterADrag(benchmark::State& state) {
    const Project project = addRail({}, test::railThrough(test::randomWalk(1, 1000))).project;
    const Program before = compile(project);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(
            compile(setValue(project, {pointOf(project.rails[0]->id, 500)}, "position", Vec3{}).project, {}, before)
                .cameras[0]
                ->take->at(0));
}

} // namespace

BENCHMARK_CAPTURE(stepWithCollision, snap, runtime::CollisionMode::Snap)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(stepWithCollision, smooth, runtime::CollisionMode::Smooth)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(stepWithCollision, slide, runtime::CollisionMode::Slide)->Unit(benchmark::kMicrosecond);
BENCHMARK(bakeAMinuteAfterAnEdit)->Unit(benchmark::kMillisecond);
BENCHMARK(rebuildAThousandPointsAfterADrag)->Unit(benchmark::kMillisecond);
BENCHMARK_MAIN();
