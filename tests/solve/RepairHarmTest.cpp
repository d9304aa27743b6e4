#include "core/document/Edits.h"
#include "core/solve/repair/Repair.h"
#include "tests/support/Mazes.h"
#include "tests/support/Support.h"

namespace railwright::test::repairHarmTest {

namespace {

Repair repairOf(const Program& program) {
    return repair(program, check(program));
}

const std::vector<runtime::Frame>& framesOf(const Program& program) {
    return program.cameras[0]->take->bakeAll().frames;
}

/// Adds a horizontal circular rail at head height, and a camera that rides around it once in 12 s.
Project withOrbit(Project project, Vec3 centre, double radius, double startAngle, bool aimed) {
    Rail rail{{.name = "Orbit"}};
    rail.closed = true;
    rail.duration = 12;
    for (int angle = 0; angle < 360; angle += 45)
        rail.points.push_back({centre + heading(startAngle + angle) * radius + worldUp * 0.1});
    Camera camera = cameraRiding(rail.name);
    if (aimed) {
        camera.chosenAim = AimType::Point;
        camera.aim.target = centre;
    }
    append(project, rail);
    append(project, camera);
    return project;
}

bool isInTheRoom(Vec3 place) {
    return std::abs(place.x) < 5 && std::abs(place.z) < 5 && place.y > 0 && place.y < 3;
}

/// For how many seconds the camera has a clear line of sight to `point`. This casts plain rays against every model, and
/// uses none of repair's own measures.
double secondsWithClearSight(const Program& program, Vec3 point) {
    const auto isClear = [&](const runtime::Frame& frame) {
        return !program.scenery->still().cast(
            {frame.position, unit(point - frame.position), 0, distance(point, frame.position)});
    };
    return static_cast<double>(std::ranges::count_if(framesOf(program), isClear)) / 60;
}

/// A project with a straight rail through the middle of a pillar, where everything is `scale` times human size.
Project pillarAt(double scale) {
    Project project;
    Settings settings;
    settings.check.clearance *= scale;
    settings.check.jerk *= scale;
    project.settings = share(settings);
    addBox(project, Vec3{10, 2, 0} * scale, Vec3{1, 40, 1} * scale);
    Rail rail = railThrough({Vec3{0, 2, 0} * scale, Vec3{20, 2, 0} * scale});
    rail.duration = 5;
    Camera camera = cameraRiding(rail.name);
    camera.lens.nearPlane *= scale;
    camera.lens.farPlane *= scale;
    append(project, rail);
    append(project, camera);
    return project;
}

} // namespace

class RepairHarmTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pullsAnOrbitBackIntoItsRoom_data() {
        QTest::addColumn<double>("x");
        QTest::addColumn<double>("z");
        QTest::addColumn<double>("radius");
        QTest::addColumn<double>("start");
        QTest::addColumn<bool>("aimed");
        QTest::addRow("in a corner") << -3.8 << 3.9 << 3.0 << 0.0 << true;
        QTest::addRow("starting outside") << -3.8 << 3.9 << 3.0 << 135.0 << true;
        QTest::addRow("by one wall") << 3.5 << 0.0 << 3.5 << 20.0 << true;
        QTest::addRow("through all four walls") << 0.0 << 0.0 << 5.8 << 10.0 << true;
        QTest::addRow("with no target") << -3.8 << 3.9 << 3.0 << 0.0 << false;
    }

    void pullsAnOrbitBackIntoItsRoom() {
        QFETCH(const double, x);
        QFETCH(const double, z);
        QFETCH(const double, radius);
        QFETCH(const double, start);
        QFETCH(const bool, aimed);
        const Project project =
            withOrbit(projectOf("'levels': [{'path': 'room.obj'}]"), {x, 1.5, z}, radius, start, aimed);
        const Repair result = repairOf(compile(project, readLevels(project)));
        QCOMPARE(result.report.count(true), 0);
        QVERIFY(std::ranges::all_of(framesOf(result.program), isInTheRoom, &runtime::Frame::position));
    }

    void leavesAFaultWhoseOnlyWayRoundHidesTheTarget() {
        // The block reaches to the foot of the target, so the only detour is behind the block, where the target is
        // hidden for twice the block's width.
        const Project project = projectOf(
            "'props': [{'name': 'Block', 'position': [0, 0, 5.1], 'size': [1, 200, 9]}], 'rails': [{'name': 'Rail', "
            "'points': [{'position': [-20, 2, 1]}, {'position': [20, 2, 1]}]}], 'cameras': [{'name': 'Shot', 'body': "
            "{'type': 'rail', 'rail': 'Rail'}, 'aim': {'type': 'point', 'target': [0, 2, 0.5]}}], 'check': "
            "{'turnRate': 9999, 'jerk': 9999}");
        const Program before = compile(project);
        const Repair result = repairOf(before);
        QVERIFY(secondsWithClearSight(result.program, {0, 2, 0.5}) >=
                secondsWithClearSight(before, {0, 2, 0.5}) - 1.5 / 60);
    }

    void neverShowsLessOfAnOrbitsTargetInRealLevels() {
        if (realLevel("dungeon.obj").empty())
            QSKIP("../shared/levels is absent");
        for (const char* name : realLevels) {
            const Program level = realLevelProgram(name);
            const Mesh& mesh = level.scenery->instances()[0].asset->stillModel().mesh();
            SeededRandom random(1);
            unsigned tried = 0;
            unsigned mended = 0;
            while (tried < seedCount(8) / 4) {
                const auto [a, b, c] = mesh.cornersOf(
                    static_cast<std::size_t>(random.between(0, static_cast<double>(mesh.triangles.size()))));
                const Vec3 target = (a + b + c) / 3 + worldUp * 1.5;
                if (unit(cross(b - a, c - a)).y < 0.9 || level.scenery->still().nearest(target, 0.8) ||
                    level.scenery->still().encloses(target, 3))
                    continue;
                const Program before =
                    recompile(withOrbit(level.project, target, random.between(2, 5), 0, true), level);
                if (check(before).count(true) == 0)
                    continue;
                const Repair result = repairOf(before);
                ++tried;
                mended += result.report.count(true) == 0 ? 1 : 0;
                QVERIFY(secondsWithClearSight(result.program, target) >=
                        secondsWithClearSight(before, target) - 1.5 / 60);
            }
            qInfo("%s: mended %u of %u orbits", name, mended, tried);
        }
    }

    void makesTheSameMendAtAnyScale() {
        for (const double scale : {0.002, 0.01, 0.1, 1.0, 100.0}) {
            const Repair result = repairOf(compile(pillarAt(scale)));
            QCOMPARE(summarise(result.report), "no findings");
            const Rail& rail = *result.program.project.rails[0];
            QCOMPARE(rail.points.size(), 3);
            CHECK_NEAR(std::abs(rail.points[1].position.z) / scale, 0.5 + 0.25, 0.1);
        }
    }

    void mendsEveryPillarOfALongSlalom() {
        constexpr int pillars = 40;
        Project project;
        Rail rail = railThrough({{0, 2, 0}});
        for (int pillar = 0; pillar < pillars; ++pillar) {
            addBox(project, {15.0 * pillar + 8, 2, pillar % 2 == 0 ? 0.2 : -0.1}, {1, 30, 1});
            rail.points.push_back({{15.0 * pillar + 15, 2, 0}});
        }
        append(project, cameraRiding(rail.name));
        append(project, rail);
        const Repair result = repairOf(compile(project));
        QCOMPARE(summarise(result.report), "no findings");
        QCOMPARE(result.mended.size(), pillars);
        QCOMPARE(result.program.rails[0]->tables.duration, 15.0 * pillars / 4);
        for (const runtime::Frame& frame : framesOf(result.program))
            QVERIFY(clearance(project, frame.position) >= 0.25);
    }
};

TEST_SUITE(RepairHarmTest)

} // namespace railwright::test::repairHarmTest

#include "RepairHarmTest.moc"
