#include "core/bake/Pick.h"
#include "core/document/Values.h"
#include "core/scene/Shapes.h"
#include "tests/support/Mazes.h"
#include "tests/support/Support.h"

#include <QTemporaryDir>

#include <numbers>

namespace railwright::test::sceneTest {

namespace {

SceneSnapshot sceneOf(const std::string& fields) {
    const Project project = projectOf(fields);
    return compile(project, readLevels(project)).scene.at(0);
}

const View example{
    .eye = {1, 2, 3}, .rotation = unit(Quat{0.122756, -0.336957, 0.220657, 0.907029}), .size = {1920, 1080}};

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsAmongManyPropsWhatLookingAtEachOneFinds() {
        SeededRandom random(3);
        Project project;
        for (int index = 0; index < 400; ++index) {
            const double yaw = random.between(0, 90);
            const Vec3 size = random.within(1.5) + Vec3{2, 2, 2};
            addBox(project, random.within(20), size, yaw);
        }
        const Program program = compile(project);
        // What moves is not in the index.
        std::vector<Instance> moving = program.scenery->instances();
        for (Instance& instance : moving)
            instance.trajectory = [placement = instance.placement](double) { return placement; };
        const SceneSnapshot unindexed = Scene(moving).at(0);
        for (int index = 0; index < 300; ++index) {
            const Ray ray{random.within(25), unit(random.within(1))};
            const Hit hit = program.scenery->still().cast(ray).value_or(Hit());
            QCOMPARE(hit.object, unindexed.cast(ray).value_or(Hit()).object);
            if (hit.distance > 0 && clearance(project, ray.origin) > 0) {
                CHECK_NEAR(clearance(project, hit.position), 0.0, 1e-6);
                CHECK_NEAR(program.scenery->still().clearanceAt(ray.origin, 99), clearance(project, ray.origin), 1e-6);
            }
        }
    }

    void placesWhatMovesAtTheTimeAskedFor() {
        // A door is turned to face +X, 3 m in front of a wall, and slides along -Z at 1 m/s.
        const auto box = [](Vec3 size) { return assetOf(boxMesh(size, {})); };
        const auto sliding = [](double time) { return Placement{{13, 0, -time}, turn(worldUp, 90)}; };
        const Scene scene({{{Kind::Prop, 1}, "Wall", box({20, 2, 2}), {{10, 0, 0}, turn(worldUp, 90)}},
                           {{Kind::Prop, 2}, "Door", box({1, 2, 0.2}), {}, sliding}});
        const auto distanceFrom = [](const SceneSnapshot& world, double z) {
            return must(world.cast({{20, 0, z}, {-1, 0, 0}})).distance;
        };
        CHECK_NEAR(distanceFrom(scene.at(0), 0), 6.9, 1e-6);
        CHECK_NEAR(distanceFrom(scene.at(4), 0), 9, 1e-6);
        CHECK_NEAR(distanceFrom(scene.at(4), -4), 6.9, 1e-6);
        CHECK_NEAR(distanceFrom(scene.still(), 0), 9, 1e-6);
        CHECK_NEAR(must(scene.at(4).sweep({20, 0, -4}, {0, 0, -4}, 0.5)).distance, 6.4, 1e-6);
    }

    void buildsWhatNeverMovesOnlyOnce() {
        const Program program =
            compile(projectOf("'props': [{'name': 'Box', 'position': [0, 0, 0], 'size': [1, 1, 1]}], "
                              "'subjects': [{'name': 'Hero'}]"));
        const Program moved = recompile(
            setValue(program.project, {refTo(*program.project.subjects[0])}, "position", Vec3{5, 0, 0}).project,
            program);
        const SceneSnapshot early = program.scene.at(0);
        const SceneSnapshot late = moved.scene.at(9);
        QCOMPARE(&late.models().at(0).get(), &early.models().at(0).get());
        QCOMPARE(late.models().at(1).get().placement.position, Vec3(5, 0, 0));
    }

    void projectsAndUnprojectsTheWorkedExample() {
        const Vec3 point{5, 3, -1};
        View level = example;
        level.rotation = unit(Quat{0, -0.316228, 0, 0.948683});
        for (const auto& [view, pixel] :
             {std::pair(level, Pixel{1093.615, 372.981}), std::pair(example, Pixel{1020.103, 767.578})}) {
            CHECK_NEAR(must(view.project(point)), pixel, 0.005);
            const Unprojection steps = view.unproject(pixel);
            CHECK_NEAR(steps.ray.at(distance(view.eye, point)), point, 5e-5);
            CHECK_NEAR(view.depthOf(steps.nearPoint), 0.1, 1e-9);
            CHECK_NEAR(view.depthOf(steps.farPoint), 1000.0, 1e-6);
        }
        QVERIFY(!example.project(example.eye - example.forward()));
    }

    void castsParallelRaysWhenOrthographic() {
        const View top{.eye = {0, 5, 0},
                       .rotation = rotationOf(Angles{0, -90, 0}),
                       .nearPlane = -100,
                       .size = {200, 100},
                       .orthographicHeight = 10};
        const Ray ray = top.rayThrough({150, 0});
        CHECK_NEAR(ray.direction, -worldUp, 1e-12);
        CHECK_NEAR(ray.at(5), Vec3(5, 0, -5), 1e-9);
    }

    void landsBlendersExportsAtOnePlaceAndSize() {
        for (const std::string name : {"tower.glb", "tower.obj", "tower.fbx", "tower-z-up.fbx"}) {
            const Mesh mesh = stillMeshIn(fixture(name));
            CHECK_NEAR(mesh.bounds.low, Vec3(0.5, 0, -6), 1e-4);
            CHECK_NEAR(mesh.bounds.high, Vec3(1.5, 3, -4), 1e-4);
            CHECK_SAYS(mesh.objects.at(mesh.objectOf(0)).name, "Tower");
            QVERIFY(mesh.vertices[0].colour == Colour::of(0xff8000));
        }
    }

    void placesALevelByScaleUpAxisYawAndPosition() {
        // (x, y, z) -> Z up: (x, z, -y) -> doubled -> yaw 90: (z, y, -x) -> moved.
        const SceneSnapshot scene = sceneOf(
            "'levels': [{'path': 'tower.glb', 'scale': 2, 'up': 'z', 'yaw': 90, 'position': [1000000, 20, 0]}]");
        const Hit hit = must(scene.cast({{1e6 - 3, 50, -2}, -worldUp}));
        CHECK_NEAR(hit.position, Vec3(1e6 - 3, 12, -2), 1e-5);
        CHECK_NEAR(hit.normal, worldUp, 1e-6);
        CHECK_NEAR(hit.distance, 38.0, 1e-5);
        QCOMPARE(hit.object, "Tower");
    }

    void hitsTheNearestOfLevelsPropsAndSubjectsFromEitherSide() {
        const SceneSnapshot scene =
            sceneOf("'levels': [{'path': 'tower.glb'}], 'subjects': [{'name': 'Hero', 'position': [1, 0, 0]}],"
                    "'props': [{'name': 'Crate', 'position': [1, 1, 5], 'size': [2, 2, 2], 'yaw': 45}]");
        const Vec3 ahead{0, 0, -1};
        const Hit crate = must(scene.cast({{1.5, 1, 10}, ahead}));
        QCOMPARE(crate.object, "Crate");
        CHECK_NEAR(crate.position.z, 4.5 + std::numbers::sqrt2, 1e-6);
        CHECK_NEAR(crate.normal, unit(Vec3(1, 0, 1)), 1e-6);
        const Hit hero = must(scene.cast({{1, 1, 2}, ahead}));
        QCOMPARE(hero.object, "Hero");
        CHECK_NEAR(hero.distance, 1.7, 2e-3);
        CHECK_NEAR(must(scene.cast({{1, 1, -5}, ahead})).normal, -ahead, 1e-6);
        QVERIFY(!scene.cast({{1, 1, 2}, worldUp}));
    }

    void picksOnlyBetweenTheNearAndFarPlanes() {
        const SceneSnapshot scene = sceneOf("'props': [{'name': 'Wall', 'position': [0, 0, -6], 'size': [9, 9, 2]}]");
        const auto distanceWith = [&](double nearPlane, double farPlane) {
            return pick(scene, {.nearPlane = nearPlane, .farPlane = farPlane, .size = {2, 2}}, {1, 1})
                .hit.value_or(Hit())
                .distance;
        };
        CHECK_NEAR(distanceWith(0.1, 100), 5.0, 1e-9);
        CHECK_NEAR(distanceWith(6, 100), 7.0, 1e-9);
        CHECK_NEAR(distanceWith(0.1, 4), 0.0, 0);
    }

    void leavesOutLinesAndFacesWithNoArea() {
        const QTemporaryDir folder;
        write(folder.filePath("odd.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 99 0 0\nf 1 2 3\nf 1 2 4\nl 1 4\np 4\n");
        const Mesh mesh = stillMeshIn(folder.filePath("odd.obj").toStdString());
        QCOMPARE(mesh.triangles.size(), 1U);
        CHECK_NEAR(mesh.bounds.high, Vec3(1, 1, 0), 0);
    }

    void keepsTheFirstVertexAfterAByteOrderMark() {
        const QTemporaryDir folder;
        write(folder.filePath("windows.obj"), "\xEF\xBB\xBFv -7 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nv 9 9 9\r\nf 1 2 3\r\n");
        CHECK_NEAR(stillMeshIn(folder.filePath("windows.obj").toStdString()).bounds.low, Vec3(-7, 0, 0), 0);
    }

    void namesWhatIsWrongWithALevel() {
        const QTemporaryDir folder;
        const auto reading = [&](const QString& name) {
            return errorFrom([&] { std::ignore = stillMeshIn(folder.filePath(name).toStdString()); });
        };
        CHECK_SAYS(reading("gone.obj"), "gone.obj: the file is missing");
        write(folder.filePath("cut.glb"), bytesOf(asText(fixture("tower.glb"))).left(900).toStdString());
        CHECK_SAYS(reading("cut.glb"), "cut short");
        write(folder.filePath("words.obj"), "This is not a level, only some words in a file.\n");
        CHECK_SAYS(reading("words.obj"), "words.obj: the file");
        write(folder.filePath("level.blend"), "BLENDER");
        CHECK_SAYS(reading("level.blend"), "must be a .gltf, .glb, .obj or .fbx");
    }

    void readsRealLevels() {
        if (realLevel("dungeon.obj").empty())
            QSKIP("../shared/levels is absent");
        QCOMPARE(stillMeshIn(realLevel("dungeon.obj")).triangles.size(), 10133U);
        const Mesh town = stillMeshIn(realLevel("truck_town/town_model.gltf"));
        QCOMPARE(std::ranges::count_if(town.batches,
                                       [](const Batch& batch) { return batch.material.baseColour.image != nullptr; }),
                 2);
        const PlacedModel placed{.model = std::make_shared<const Model>(town)};
        QVERIFY(placed.detailBounds().radius() < placed.bounds().radius() / 3);
    }
};

TEST_SUITE(SceneTest)

} // namespace railwright::test::sceneTest

#include "SceneTest.moc"
