#include "core/solve/repair/Repair.h"
#include "core/bake/Compile.h"
#include "core/document/Values.h"
#include "core/io/FindingsText.h"
#include "tests/support/Faults.h"
#include "tests/support/Mazes.h"
#include "tests/support/Support.h"

namespace railwright::test::repairTest {

namespace {

Repair repaired(const Project& project) {
    const Program program = compile(project);
    return repair(program, check(program));
}

/// The least distance from the rail to a prop, by a closed formula. Near a prop the rail is sampled at every
/// centimetre.
double leastClearance(const Program& program) {
    const runtime::Rail& rail = program.rails[0]->tables;
    double least = infinity;
    for (double metres = 0; metres < rail.length;) {
        const double room = clearance(program.project, positionAt(rail, placeAtDistance(rail, metres)));
        least = std::min(least, room);
        metres += std::max(room - 0.3, 0.01);
    }
    return least;
}

/// The fields of a project with a 20 m rail along X at head height, and a pillar a metre wide at the rail's middle.
/// `points` go between the rail's ends.
std::string pillarScene(const std::string& points, const std::string& rail = {}, const std::string& more = {}) {
    return "'props': [{'name': 'Pillar', 'position': [10, 2, 0], 'size': [1, 40, 1]}], 'rails': [{'name': 'Rail', " +
           rail + "'points': [{'position': [0, 2, 0]}, " + points +
           "{'position': [20, 2, 0]}]}], 'cameras': [{'name': 'Shot', 'body': {'type': 'rail', 'rail': 'Rail'}}]" +
           more;
}

/// The fields of a project whose camera passes a standing subject at a distance of 1.5 m and a speed of 5 m/s, which
/// turns the camera at v / d = 191 degrees a second.
std::string flyBy(const std::string& points = {}) {
    return "'rails': [{'name': 'Rail', 'duration': 8, 'points': [{'position': [-20, 1.5, 1.5]}, " + points +
           "{'position': [20, 1.5, 1.5]}]}],"
           "'subjects': [{'name': 'Hero'}], 'cameras': [{'name': 'Shot', 'subject': 'Hero', 'body': {'type': 'rail', "
           "'rail': 'Rail'}}]";
}

} // namespace

class RepairTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mendsNineteenInTwentySolvableScenes() {
        int tried = 0;
        int mended = 0;
        int warned = 0;
        double longest = 0;
        double tightest = infinity;
        for (unsigned seed = 0; seed < seedCount(24) / 4; ++seed) {
            for (const Obstacle obstacle : obstacles) {
                const Program before = compile(blockedRail(obstacle, seed));
                QVERIFY(leastClearance(before) < 0.1);
                const Repair after = repair(before, check(before));
                const BuiltRail& was = *before.rails[0];
                const BuiltRail& is = *after.program.rails[0];
                CHECK_NEAR(is.tables.duration, was.tables.duration, 1e-8);
                QCOMPARE(is.source->points.front(), was.source->points.front());
                QCOMPARE(is.source->points.back(), was.source->points.back());
                const double growth = is.tables.length / was.tables.length;
                const double room = leastClearance(after.program);
                ++tried;
                if (after.report.count(true) > 0 || growth >= 1.25 || room < 0.25) {
                    qInfo("obstacle %d, seed %u: %.2f times as long, %.3f m clear\n%s", static_cast<int>(obstacle),
                          seed, growth, room, printRepair(after).c_str());
                    continue;
                }
                ++mended;
                warned += after.report.count(false) > 0 ? 1 : 0;
                longest = std::max(longest, growth);
                tightest = std::min(tightest, room);
            }
        }
        qInfo("mended %d of %d, %d with a warning; at most %.3f times as long and at least %.3f m clear", mended, tried,
              warned, longest, tightest);
        QVERIFY(mended >= 0.95 * tried);
    }

    void mendsRailsThroughRealLevels() {
        if (realLevel("dungeon.obj").empty())
            QSKIP("../shared/levels is absent");
        for (const char* name : realLevels) {
            const Program level = realLevelProgram(name);
            unsigned mended = 0;
            unsigned shortly = 0;
            const unsigned seeds = seedCount(16) / 4;
            for (unsigned seed = 0; seed < seeds; ++seed) {
                const Program before = recompile(cutCorners(level, seed), level);
                const Repair after = repair(before, check(before));
                if (after.report.count(true) > 0)
                    continue;
                ++mended;
                shortly += after.program.rails[0]->tables.length < 1.25 * before.rails[0]->tables.length ? 1 : 0;
                const std::vector<runtime::Frame>& frames = after.program.cameras[0]->take->bakeAll().frames;
                for (std::size_t index = 1; index < frames.size(); ++index)
                    QVERIFY(!level.scenery->still().sweep(frames[index - 1].position, frames[index].position, 0.04));
            }
            qInfo("%s: mended %u of %u, %u of them under 1.25 times as long", name, mended, seeds, shortly);
            QVERIFY(mended >= 0.75 * seeds);
        }
    }

    void goesRoundTheMiddleOfAPillarWithOnePoint() {
        const Repair result = repaired(projectOf(pillarScene({})));
        QCOMPARE(summarise(result.report), "no findings");
        const Rail& rail = *result.program.project.rails[0];
        QCOMPARE(rail.points.size(), 3);
        CHECK_NEAR(std::abs(rail.points[1].position.z), 0.5 + 0.25, 0.1);
        CHECK_NEAR(rail.points[1].position.y, 2.0, 0.01);
        CHECK_NEAR(must(rail.duration), 20.0 / 4, 1e-8);
    }

    void movesAPointThatIsThereInsteadOfAddingOne() {
        const Repair result =
            repaired(projectOf(pillarScene("{'position': [10, 2, 0], 'time': 2, 'fov': 30, 'note': 'Here'},")));
        const Rail& rail = *result.program.project.rails[0];
        QCOMPARE(result.report.count(true), 0);
        QCOMPARE(rail.points.size(), 3);
        QCOMPARE(rail.points[1], (Point{.position = rail.points[1].position, .time = 2, .fov = 30, .note = "Here"}));
    }

    void leavesTheClearanceThatTheProjectAsksFor() {
        CHECK_NEAR(leastClearance(repaired(projectOf(pillarScene({}, {}, ", 'check': {'clearance': 1}"))).program),
                   1.05, 0.05);
    }

    void leavesPinsBeatsAndKeysWhereTheyAre_data() {
        QTest::addColumn<QString>("rail");
        for (const char* rail :
             {"", "'curve': 'uniform',", "'curve': 'chordal', 'ease': 'inOut',", "'pace': 'segment',"})
            QTest::addRow("%s", rail) << rail;
    }
    void leavesPinsBeatsAndKeysWhereTheyAre() {
        QFETCH(const QString, rail);
        const Program before =
            compile(projectOf(pillarScene("{'position': [3, 2, 0], 'fov': 40}, {'position': [6, 2, 0], 'pinned': true},"
                                          "{'position': [15, 2, 0], 'time': 6, 'hold': 1},",
                                          rail.toStdString() + "'duration': 10,")));
        const Repair result = repair(before, check(before));
        QCOMPARE(result.report.count(true), 0);
        const BuiltRail& after = *result.program.rails[0];
        for (const Point& point : before.project.rails[0]->points)
            QCOMPARE(std::ranges::count(after.source->points, point.position, &Point::position), 1);
        for (const double time : {6.0, 7.0})
            CHECK_NEAR(positionAtTime(after.tables, time), Vec3(15, 2, 0), 1e-6);
        QCOMPARE(after.tables.duration, 10.0);
    }

    void makesNoKinkInADenseOrUniformRail_data() {
        QTest::addColumn<QString>("points");
        QTest::addColumn<QString>("rail");
        for (const bool timed : {false, true}) {
            QString points;
            for (int step = 1; step < 200; ++step)
                points += QString("{'position': [%1, 2, 0]%2},")
                              .arg(step / 10.0)
                              .arg(timed ? QString(", 'time': %1").arg(step / 20.0) : "");
            QTest::addRow(timed ? "every point timed" : "dense") << points << "'duration': 10,";
        }
        QTest::addRow("a key close by") << "{'position': [9, 2, 0], 'fov': 40}," << "";
        QTest::addRow("uniform") << "{'position': [11.5, 2, 0]}," << "'curve': 'uniform',";
    }
    void makesNoKinkInADenseOrUniformRail() {
        QFETCH(const QString, points);
        QFETCH(const QString, rail);
        const Repair result = repaired(projectOf(pillarScene(points.toStdString(), rail.toStdString())));
        QCOMPARE(summarise(result.report), "no findings");
        QVERIFY(leastClearance(result.program) >= 0.25);
    }

    void keepsTheTimeOfAHoldThatHadNone() {
        Project project = projectOf(pillarScene("{'position': [2, 2, 0], 'hold': 2},", "'duration': 22,"));
        project = setValue(project, {refTo(*project.props[0])}, "size", Vec3{1, 40, 8}).project;
        const Repair result = repaired(project);
        QCOMPARE(result.report.count(true), 0);
        CHECK_NEAR(result.program.rails[0]->arrivals[1].time, 2.0, 1e-6);
    }

    void mendsAClosedRailAcrossItsSeam() {
        const Repair result = repaired(
            projectOf("'props': [{'name': 'Pillar', 'position': [10, 2, 0], 'size': [1, 40, 1]}], 'rails': [{'name': "
                      "'Rail', 'closed': true, 'points': ["
                      "{'position': [10, 2, 0]}, {'position': [0, 2, 10]}, {'position': [-10, 2, 0]}, {'position': [0, "
                      "2, -10]}]}], 'cameras': [{'name': 'Shot', 'body': {'type': 'rail', 'rail': 'Rail'}}]"));
        QCOMPARE(result.report.count(true), 0);
        QVERIFY(leastClearance(result.program) >= 0.25);
        QVERIFY(result.program.cameras[0]->take->loop());
    }

    void bringsAHiddenSubjectIntoSight() {
        const Project project = projectOf(
            "'props': [{'name': 'Wall', 'position': [0, 5, 5], 'size': [4, 30, 0.2]}], 'subjects': [{'name': 'Hero'}],"
            "'rails': [{'name': 'Rail', 'points': [{'position': [-14, 1.5, 6]}, {'position': [14, 1.5, 6]}]}], "
            "'cameras': [{'name': 'Shot', 'subject': 'Hero', 'body': {'type': 'rail', 'rail': 'Rail'}}]");
        const Repair result = repaired(project);
        QCOMPARE(result.mended.at(0).rule, Rule::SubjectHidden);
        QCOMPARE(summarise(result.report), "no findings");
        for (const runtime::Frame& frame : result.program.cameras[0]->take->bakeAll().frames)
            QVERIFY(frame.position.z < 4.9 ||
                    std::abs(frame.position.x) * 4.9 / frame.position.z > 2); // Past the wall, by similar triangles.
    }

    void slowsDownWhereItTurnsTooFast() {
        const Repair result = repaired(projectOf(flyBy()));
        QCOMPARE(result.mended.at(0).rule, Rule::TurnRate);
        QCOMPARE(summarise(result.report), "no findings");
        const runtime::Rail& rail = result.program.rails[0]->tables;
        CHECK_NEAR(rail.length, 40.0, 1e-4);
        QCOMPARE(rail.duration, 8.0);
        QVERIFY(distance(positionAtTime(rail, 3.99), positionAtTime(rail, 4.01)) / 0.02 < radians(120) * 1.5);
    }

    void easesARailThatStopsDead() {
        Project project = projectOf(pillarScene({}));
        project.props.clear();
        const Repair result = repaired(setValue(project, {refTo(*project.cameras[0])}, "duration", 7.0).project);
        QCOMPARE(result.mended.at(0).rule, Rule::Jerk);
        QCOMPARE(result.program.project.rails[0]->ease, Ease::Out);
    }

    void mendsOnlyTheFindingThatIsAskedFor() {
        Project project = projectOf(
            "'rails': [{'name': 'Rail', 'points': [{'position': [0, 2, 0]}, {'position': [50, 2, 0]}, {'position': "
            "[100, 2, 0]}]}], 'cameras': [{'name': 'Shot', 'body': {'type': 'rail', 'rail': 'Rail'}}]");
        addBox(project, {20, 2, 0}, {1, 40, 1});
        addBox(project, {80, 2, 0}, {1, 40, 1});
        const Program program = compile(project);
        const Report report = check(program);
        const Repair result = repair(program, report, report.findings[1]);
        QCOMPARE(result.report.findings.size(), 1);
        CHECK_NEAR(result.report.findings[0].start, report.findings[0].start, 0.02);
        QVERIFY(result.left.empty());
    }

    void leavesAWaivedFindingAlone() {
        const Project project = projectOf(pillarScene({}, {}, ", 'waivers': [{'take': 'Shot', 'rule': 'clipping'}]"));
        QVERIFY(repaired(project).program.project == project);
    }

    void saysWhatItCannotMendAndChangesNothing_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("reason");
        const QString scene = asText(pillarScene({}));
        QTest::addRow("pinned") << asText(pillarScene("{'position': [10, 2, 0], 'pinned': true},"))
                                << "point 2 of the rail \"Rail\" is in the fault itself, and a pinned point stays";
        QTest::addRow("end") << QString(scene).replace("[10, 2, 0]", "[20, 2, 0]") << "an end point stays";
        QTest::addRow("no door") << QString(scene).replace("[1, 40, 1]", "[1, 400, 400]") << "no way round";
        QTest::addRow("locked") << asText(pillarScene({}, "'locked': true,")) << "is locked";
        QTest::addRow("walked") << asText(pillarScene({}, {}, ", 'subjects': [{'name': 'Hero', 'rail': 'Rail'}]"))
                                       .replace("'Shot', 'body'",
                                                "'Shot', 'subject': 'Hero', 'aim': {'type': 'path'}, 'body'")
                                << "\"Hero\" walks the rail";
        QTest::addRow("fixed") << QString(scene).replace("'rail', 'rail': 'Rail'}",
                                                         "'fixed', 'position': [10, 2, 0]}, 'locked': true")
                               << "the camera \"Shot\" is locked";
        QTest::addRow("beats")
            << asText(
                   flyBy("{'position': [-0.6, 1.5, 1.5], 'time': 3.88}, {'position': [0.6, 1.5, 1.5], 'time': 4.12},"))
            << "cannot be slowed enough there without changing";
    }
    void saysWhatItCannotMendAndChangesNothing() {
        QFETCH(const QString, fields);
        QFETCH(const QString, reason);
        const Project project = projectOf(fields.toStdString());
        const Repair result = repaired(project);
        QVERIFY(result.program.project == project);
        CHECK_SAYS(result.left.at(result.left.size() - 1).reason, reason);
    }

    void leavesAKeptRunAndACamerasKeys() {
        const Project run = projectOf(pillarScene({}, {}, ", 'subjects': [{'name': 'Hero', 'run': 'Rail'}]"));
        QVERIFY(repaired(run).program.project == run);
        const Project keyed = projectOf(
            "'subjects': [{'name': 'A', 'position': [8, 0, 0]}], 'rails': [{'name': 'R', 'duration': 4, 'points': "
            "[{'position': [0, 1.5, 0]}, {'position': [0, 1.5, -4]}]}], 'cameras': [{'name': 'C', 'subject': 'A', "
            "'body': "
            "{'type': 'rail', 'rail': 'R'}, 'aim': {'type': 'keys'}, 'keys': [{'time': 0, 'yaw': 10}, {'time': 4, "
            "'yaw': 20}]}]");
        QVERIFY(repaired(keyed).program.project.cameras[0]->keys == keyed.cameras[0]->keys);
    }

    void mendsARailWhoseCapsuleOnlyStandsInForTheCamera() {
        const Repair result =
            repaired(projectOf(pillarScene({}, {}, ", 'subjects': [{'name': 'Hero', 'rail': 'Rail'}]")));
        QCOMPARE(summarise(check(result.program)), "no findings");
    }

    void neverMendsOneTakeByHarmingAnother() {
        // The only detour goes where a second camera on the rail, which has a fixed aim, would lose its subject.
        Project project = projectOf(
            "'subjects': [{'name': 'Hero', 'position': [0, 0, -30]}], 'rails': [{'name': 'Rail', 'points': "
            "[{'position': [0, 1.5, 0]}, {'position': [0, 1.5, -20]}]}],"
            "'cameras': [{'name': 'Shot', 'body': {'type': 'rail', 'rail': 'Rail'}}, {'name': 'Long lens', 'subject': "
            "'Hero', 'body': {'type': 'rail', 'rail': 'Rail'}, 'aim': {'type': 'keys'}, 'lens': {'fov': 2}}],"
            "'waivers': [{'take': 'Long lens', 'rule': 'subject-hidden'}]");
        addBox(project, {0, 0, -10}, {6, 60, 0.1});
        const Repair result = repaired(project);
        QVERIFY(result.program.project == project);
        CHECK_SAYS(result.left.at(0).reason, "makes \"Long lens\" worse");
    }

    void stopsWhenCancelled() {
        const Program program = compile(projectOf(pillarScene({})));
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = repair(program, check(program), {}, progress));
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = check(program, progress));
    }
};

TEST_SUITE(RepairTest)

} // namespace railwright::test::repairTest

#include "RepairTest.moc"
