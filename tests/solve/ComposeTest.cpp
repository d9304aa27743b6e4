#include "core/solve/compose/Compose.h"
#include "core/check/Check.h"
#include "core/document/Edits.h"
#include "core/io/project/ProjectFile.h"
#include "core/solve/compose/FlyThrough.h"
#include "tests/support/Mazes.h"
#include "tests/support/Stages.h"

namespace railwright::test::composeTest {
namespace {

/// A walks 30 m along -Z in 30 s, and B stands beside the way.
Project strollWith(const std::string& framings, const std::string& more = {}) {
    return projectOf("'rails': [{'name': 'Walk', 'duration': 30, 'points': [{'position': [0, 0, 0]}, {'position': [3, "
                     "0, -15]}, {'position': [0, 0, -30]}]}],"
                     "'subjects': [{'name': 'A', 'rail': 'Walk'}, {'name': 'B', 'position': [-2, 0, -32], 'yaw': 180}],"
                     "'cameras': [{'name': 'Shot', 'body': {'type': 'fixed', 'position': [0, 0, 0]}, 'lens': {'fov': "
                     "40}, 'framings': [" +
                     framings + "]}]" + more);
}

Proposal composed(const Program& program) {
    return compose(program, camerasWithFramings(program.project));
}

/// Measures the baked take against each framing, by the definitions in the manual.
void verifyFramings(const Program& program) {
    const BuiltCamera& camera = *program.cameras[0];
    for (const StatedFraming& framing : camera.source->framings) {
        const runtime::Frame frame = camera.take->at(framing.time);
        for (const ScreenPlace& place : framing.places) {
            const Pixel drawn =
                drawnAt(frame, aimPoint(findBuilt(program.subjects, place.subject)->poseAt(framing.time)));
            CHECK_NEAR(drawn, (Pixel{place.x.value_or(drawn.x), place.y.value_or(drawn.y)}), 0.003);
        }
        const runtime::SubjectPose pose = findBuilt(program.subjects, framing.places[0].subject)->poseAt(framing.time);
        const Vec3 offset = frame.position - aimPoint(pose);
        const double size =
            pose.height / (2 * dot(-offset, forwardOf(frame.rotation)) * std::tan(radians(frame.fov.vertical) / 2));
        const double azimuth =
            degrees(std::atan2(dot(offset, cross(worldUp, heading(pose.yaw))), dot(offset, heading(pose.yaw))));
        const double elevation = degrees(std::asin(offset.y / length(offset)));
        CHECK_NEAR(size / framing.size.value_or(size), 1.0, 0.01);
        CHECK_NEAR(std::remainder(azimuth - framing.azimuth.value_or(azimuth), 360), 0.0, 0.5);
        CHECK_NEAR(elevation, framing.elevation.value_or(elevation), 0.5);
        CHECK_NEAR(rightOf(frame.rotation).y, 0.0, 1e-6);
    }
}

const std::string craneDown =
    "{'time': 0, 'places': [{'subject': 'A', 'x': 0.5, 'y': 0.6}], 'size': 0.2, 'azimuth': 170, 'elevation': 35},"
    "{'time': 12, 'places': [{'subject': 'A', 'x': 0.66, 'y': 0.3}], 'size': 0.7, 'azimuth': 80, 'elevation': 3},"
    "{'time': 30, 'places': [{'subject': 'A', 'x': 0.7, 'y': 0.4}, {'subject': 'B', 'x': 0.3, 'y': 0.42}]}";

} // namespace

class ComposeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void meetsFramingsWhileTheSubjectWalks() {
        const Proposal proposal = composed(compile(strollWith(craneDown)));
        QCOMPARE(proposal.shortfalls.size(), 0);
        verifyFramings(proposal.program);
        QVERIFY(proposal.program.project.rails[1]->points.size() <= 12);
        QVERIFY(proposal.program.cameras[0]->fovCurve().empty());
        QCOMPARE(summarise(check(proposal.program)), "no findings");
    }

    void composesAgainInPlace() {
        const Program once = composed(compile(strollWith(craneDown))).program;
        QCOMPARE(printProject(composed(once).program.project, {}), printProject(once.project, {}));
    }

    void keepsClearAndInSightPastAPillar() {
        const std::string beside = "{'time': 0, 'places': [{'subject': 'A'}], 'size': 0.5, 'azimuth': 90}, {'time': "
                                   "30, 'places': [{'subject': 'A'}], 'size': 0.5, 'azimuth': 90}";
        Project project = strollWith(beside);
        addBox(project, {0, 4, -15}, {2, 8, 2});
        addBox(project, {-3, 4, -23}, {3, 8, 1});
        const Proposal proposal = composed(compile(project));
        verifyFramings(proposal.program);
        QCOMPARE(summarise(check(proposal.program)), "no findings");
        for (const runtime::Frame& frame : proposal.program.cameras[0]->take->bakeAll().frames)
            QVERIFY(clearance(project, frame.position) > 0.15);
    }

    void handsOverFromOneSubjectToAnotherAndGoesRightRound() {
        const Proposal proposal = composed(
            compile(strollWith("{'time': 0, 'places': [{'subject': 'A', 'x': 0.4}], 'size': 0.5},"
                               "{'time': 14, 'places': [{'subject': 'B', 'x': 0.6}], 'size': 0.3, 'azimuth': 0}, "
                               "{'time': 26, 'places': [{'subject': 'B'}], 'size': 0.3, 'azimuth': 360}")));
        verifyFramings(proposal.program);
        QVERIFY(proposal.program.cameras[0]->take->at(20).position.z < -36);
    }

    void standsStillIfNothingMoves() {
        const Proposal proposal = composed(compile(
            strollWith("{'time': 0, 'places': [{'subject': 'B', 'x': 0.3, 'y': 0.3}], 'size': 1.5, 'azimuth': -20}")));
        QVERIFY(proposal.program.project.cameras[0]->standsStill());
        verifyFramings(proposal.program);
    }

    void usesTheScenesTimeOfTheCamerasShot() {
        Project project = strollWith("{'time': 0, 'places': [{'subject': 'A'}], 'azimuth': 0, 'size': 0.5}, {'time': "
                                     "5, 'places': [{'subject': 'A'}]}",
                                     ", 'sequences': [{'name': 'Scene', 'shots': [{'camera': 'First', 'duration': 10}, "
                                     "{'camera': 'Shot', 'duration': 5}]}]");
        append(project, Camera{{.name = "First"}});
        const Program program = composed(compile(project)).program;
        for (const double time : {10.0, 15.0})
            CHECK_NEAR(
                distance(program.sequences[0]->take->at(time).position, aimPoint(program.subjects[0]->poseAt(time))),
                1.8 / 0.5 / 2 / std::tan(radians(20)), 0.1);
    }

    void putsPlacesFirstAndSaysWhatIsNotMet() {
        // From behind B, A at its end is to the left whatever the lens.
        const Proposal proposal =
            composed(compile(strollWith("{'time': 30, 'places': [{'subject': 'B', 'x': 0.3, 'y': 0.4}, {'subject': "
                                        "'A', 'x': 0.7, 'y': 0.4}], 'azimuth': 180}")));
        CHECK_SAYS(proposal.shortfalls.at(0), "at 30 s is not met: the places leave no way to meet its azimuth");
        const runtime::Frame frame = proposal.program.cameras[0]->take->at(30);
        CHECK_NEAR(drawnAt(frame, {0, 1.5, -30}), (Pixel{0.7, 0.4}), 0.003);
    }

    void followsRenamesAndRefusesABadPlace() {
        const Project project = strollWith(craneDown);
        QCOMPARE(setValue(project, {refTo(*project.subjects[1])}, "name", "C")
                     .project.cameras[0]
                     ->framings[2]
                     .places[1]
                     .subject,
                 "C");
        CHECK_SAYS(errorFrom([] { std::ignore = strollWith("{'time': 0, 'places': [{'subject': 'A', 'x': 33}]}"); }),
                   "cameras[0].framings[0].places[0].x: must be from 0 to 1");
    }

    void composesThirtySecondsInRealLevels() {
        if (realStages().empty())
            QSKIP("../shared/levels is absent");

        unsigned rough = 0;
        const unsigned seeds = seedCount(10);
        for (unsigned seed = 0; seed < seeds; ++seed) {
            SeededRandom random(seed);
            const RealStage& stage = realStages()[seed % 3];
            Project project = walkOn(stage, 1.3, random);
            update(project.rails, project.rails[0]->id,
                   [](Rail& rail) { rail.duration = std::max(must(rail.duration), 30.0); });
            Camera camera{{.name = "Shot"}};
            camera.lens.fov = 40;
            for (const double time : {0, 10, 20, 30})
                camera.framings.push_back({time, {{"A", random.between(0.35, 0.65), 0.35}}, random.between(0.6, 1.2)});
            append(project, camera);
            const Proposal proposal = composed(recompile(project, stage.level));
            verifyFramings(proposal.program);
            QVERIFY(proposal.program.project.rails[1]->points.size() <= 12);
            const Report report = check(proposal.program);
            QCOMPARE(report.count(true), 0);
            rough += report.isClean() ? 0 : 1;
            if (!report.isClean())
                qInfo("Seed %u: %s", seed, report.findings[0].message.c_str());
        }
        qInfo("%u of %u have a warning", rough, seeds);
        QVERIFY(rough * 10 <= seeds);
    }

    void fliesThroughADoorAndUpStairs() {
        Project project;
        addBox(project, {0, -0.5, 0}, {40, 1, 40});
        addBox(project, {-8, 2, 0}, {24, 4, 0.3});
        addBox(project, {12.6, 2, 0}, {14.8, 4, 0.3});
        for (int step = 1; step <= 10; ++step)
            addBox(project, {-5, 0.1 * step, -5 - 0.4 * step}, {3, 0.2 * step, 0.4});
        addBox(project, {0, 1, -14.6}, {40, 2, 10.8});
        const Proposal proposal = flyThrough(compile(project), {-10, 1.7, 10}, {10, 3.7, -15}, 1.7);
        QCOMPARE(proposal.shortfalls.size(), 0);
        const std::vector<runtime::Frame>& frames = proposal.program.takeOf(proposal.take)->bakeAll().frames;
        CHECK_NEAR(frames.front().position, (Vec3{-10, 1.7, 10}), 1e-6);
        CHECK_NEAR(frames.back().position, (Vec3{10, 3.7, -15}), 1e-6);
        for (const runtime::Frame& frame : frames) {
            const Vec3 eye = frame.position;
            QVERIFY(clearance(project, eye) > 0.25);
            QVERIFY(std::abs(eye.z) > 0.1 || (eye.x > 4 && eye.x < 5.2));
            QVERIFY(std::abs(eye.z + 8.5) > 0.1 || std::abs(eye.x + 5) < 2.2);
        }
    }

    void fliesWhereThereIsNoFloorAndSaysWhenThereIsNoWay() {
        Project project;
        addBox(project, {0, 0, 0}, {6, 6, 1});
        QCOMPARE(flyThrough(compile(project), {0, 0, 5}, {0, 0, -5}, 1.7).shortfalls.size(), 0);
        const Program shut = compile(corridor(1));
        CHECK_SAYS(errorFrom([&] { std::ignore = flyThrough(shut, {0, 1.2, 0}, {0, 20, 0}, 1.2); }), "No way");
    }

    void fliesBetweenAnyTwoPlacesOfRealLevels() {
        if (realStages().empty())
            QSKIP("../shared/levels is absent");

        unsigned rough = 0;
        const unsigned seeds = seedCount(9);
        for (unsigned seed = 0; seed < seeds; ++seed) {
            SeededRandom random(seed);
            const RealStage& stage = realStages()[seed % 3];
            const Vec3 from = conversationOn(stage, 1, random).subjects[0]->position + worldUp * 1.7;
            const Vec3 to = conversationOn(stage, 1, random).subjects[0]->position + worldUp * 1.7;
            const Report report = check(flyThrough(stage.level, from, to, 1.7).program);
            QCOMPARE(report.count(true), 0);
            rough += report.isClean() ? 0 : 1;
        }
        qInfo("%u of %u have a warning", rough, seeds);
        QVERIFY(rough * 10 <= seeds);
    }

    /// Two subjects at places that are hard to meet. The picture is judged by the projection that it is drawn with.
    void staysAboveTheGroundAndSaysSoIfItMisses() {
        unsigned met = 0;
        const unsigned scenes = seedCount(12);
        for (unsigned seed = 0; seed < scenes; ++seed) {
            SeededRandom random(seed);
            Project project =
                projectOf("'subjects': [{'name': 'A'}, {'name': 'B', 'position': [3.5, 0, -1]}], 'cameras': "
                          "[{'name': 'C', 'body': {'type': 'fixed', 'position': [0, 2, 9]}}]");
            update(project.cameras, project.cameras[0]->id, [&](Camera& camera) {
                for (const double time : {0.0, 4.0, 8.0})
                    camera.framings.push_back({time,
                                               {{"A", random.between(0.25, 0.35), random.between(0.38, 0.46)},
                                                {"B", random.between(0.6, 0.7), random.between(0.38, 0.46)}}});
            });
            const Proposal proposal = compose(compile(project), {project.cameras[0]->id});
            const LazyTake& take = *proposal.program.cameras[0]->take;
            double worst = 0;
            for (const StatedFraming& framing : project.cameras[0]->framings)
                for (const ScreenPlace& place : framing.places)
                    worst = std::max(worst,
                                     length(drawnAt(take.at(framing.time),
                                                    find(project.subjects, place.subject)->position + worldUp * 1.5) -
                                            Pixel{must(place.x), must(place.y)}));
            for (const runtime::Frame& frame : take.bakeAll().frames)
                QVERIFY2(frame.position.y > 0, qPrintable(QString("seed %1 at %2 s").arg(seed).arg(frame.time)));
            QVERIFY2(worst <= 0.001 || proposal.summary == "Not everything is met.", qPrintable(QString::number(seed)));
            met += proposal.shortfalls.empty() ? 1 : 0;
        }
        QVERIFY2(met >= scenes * 9 / 10, qPrintable(QString::number(met)));
    }

    void leavesAPersonsRailAndListsWhatItReplaces() {
        const Program before = compile(projectOf(
            "'rails': [{'name': 'Mine', 'points': [{'position': [0, 2, 5]}, {'position': [4, 2, 5]}]}], 'subjects': "
            "[{'name': "
            "'A'}], 'cameras': [{'name': 'C', 'subject': 'A', 'body': {'type': 'rail', 'rail': 'Mine'}, 'aim': "
            "{'damping': 0.5}, "
            "'keys': [{'time': 1, 'roll': 9}], 'framings': [{'time': 0, 'azimuth': 0}, {'time': 4, 'azimuth': 60}]}]"));
        const Id camera = before.project.cameras[0]->id;
        const Proposal first = compose(before, {camera});
        QCOMPARE(first.program.project.rails[0], before.project.rails[0]);
        CHECK_SAYS(first.changes.at(1), "aim.damping, 1 key");
        const Program second = compose(first.program, {camera}).program;
        QCOMPARE(second.project.rails.size(), 2U);
        const Project tuned =
            setValue(second.project, {pointOf(second.project.rails[1]->id, 1)}, "tension", 0.5).project;
        QCOMPARE(compose(recompile(tuned, second), {camera}).program.project.rails.at(1), tuned.rails[1]);
    }
};

TEST_SUITE(ComposeTest)

} // namespace railwright::test::composeTest

#include "ComposeTest.moc"
