#include "core/bake/CharacterController.h"
#include "core/bake/FrameRateLab.h"
#include "core/document/Edits.h"
#include "core/tools/edits/KeepRecording.h"
#include "core/tools/gizmo/FramingGrips.h"
#include "tests/support/Mazes.h"
#include "tests/support/Support.h"

#include <railwright/Rig.h>

namespace railwright::test::gameplayTest {

namespace {

const std::string runner =
    "'rails': [{'name': 'Run', 'duration': 6, 'points': [{'position': [-12, 0, 0]}, {'position': [12, 0, 0]}]},"
    "{'name': 'Side', 'points': [{'position': [-50, 2, 5], 'fov': 30}, {'position': [50, 2, 5], 'fov': 70}]},"
    "{'name': 'Wander', 'duration': 6, 'points': [{'position': [-8, 0, 0]}, {'position': [0, 0, -5]}, {'position': [6, "
    "1, 2]}, {'position': [-2, 0, 3]}]}],"
    "'subjects': [{'name': 'Hero', 'rail': 'Run'}, {'name': 'Other', 'rail': 'Wander'}]";
const std::string tripod = "'body': {'type': 'fixed', 'position': [0, 4, 12]}, ";

Program filming(const std::string& fields, const std::string& subject = "Hero") {
    return compile(projectOf(runner + ", 'cameras': [{'name': 'A', 'subject': '" + subject + "', " + fields + "}]"));
}

/// Where a point appears in the picture at a time, as fractions of the picture's width and height.
Pixel seen(const Program& program, double time, Vec3 point) {
    const Pixel pixel = must(View::through(program.cameras[0]->take->at(time), {16, 9}).project(point));
    return {pixel.x / 16, pixel.y / 9};
}

Pixel heroSeen(const Program& program, double time) {
    return seen(program, time, aimPoint(program.subjects[0]->poseAt(time)));
}

/// The positions of a dolly camera while a live subject moves through the positions in `subject`, one each frame.
std::vector<Vec3> dollying(const Rail& rail, const std::vector<Vec3>& subject) {
    const runtime::Rail tables = buildRail(share(rail)).tables;
    const runtime::Rig rig{{.body = {.type = BodyType::Dolly}}, &tables};
    runtime::RigState state;
    std::vector<Vec3> places;
    std::ranges::transform(subject, std::back_inserter(places),
                           [&](Vec3 position) { return step(rig, state, {.subject = {position}}, 1 / 60.0).position; });
    return places;
}

double longestStep(const std::vector<Vec3>& places) {
    double most = 0;
    for (std::size_t index = 1; index < places.size(); ++index)
        most = std::max(most, distance(places[index - 1], places[index]));
    return most;
}

RecordedMotion drive(const Program& world, const std::vector<std::pair<Controls, double>>& script) {
    CharacterController character({}, world.scenery->still());
    RecordedMotion run{.poses = {character.pose()}};
    for (const auto& [controls, seconds] : script) {
        for (int frame = 0; frame < seconds * 60; ++frame) {
            character.step(world.scenery->still(), controls, 1 / 60.0);
            run.poses.push_back(character.pose());
        }
    }
    return run;
}

Program stairway() {
    Project project =
        projectOf("'subjects': [{'name': 'Hero'}], 'props': [{'name': 'Landing', 'position': [0, 0.6, -7.1], 'size': "
                  "[6, 1.2, 6]}, {'name': 'Wall', 'position': [0, 3, -9], 'size': [6, 6, 0.02]}]");
    for (int step = 1; step <= 4; ++step)
        append(project,
               Prop{{.name = "Step"}, PropShape::Box, {0, 0.12 * step, -2.75 - 0.3 * step}, {6, 0.24 * step, 0.3}});
    return compile(project);
}

} // namespace

class GameplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void dolliesAbreastLessTheSpringsLagPlusTheLead() {
        const runtime::Frame frame =
            filming("'body': {'type': 'dolly', 'rail': 'Side', 'lead': 3}").cameras[0]->take->at(5);
        CHECK_NEAR(frame.position, Vec3(8 - 2 + 3, 2, 5), 1e-4);
        CHECK_NEAR(frame.fov.vertical, 30 + 40 * 0.59 * 0.59 * (3 - 2 * 0.59), 1e-3);
    }

    void staysOnItsLegOfAHairpinUntilTheOtherIsMuchNearer() {
        const Rail hairpin = railThrough({{0, 0, 0}, {10, 0, 0}, {10, 0, 2}, {0, 0, 2}});
        std::vector<Vec3> subject(200, {2, 0, 1.01});
        subject[0].z = 0.99;
        for (const Vec3 place : dollying(hairpin, subject))
            QVERIFY(place.z < 0.5 && std::abs(place.x - 2) < 0.2);
        subject.resize(600, {2, 0, 3});
        const std::vector<Vec3> places = dollying(hairpin, subject);
        QVERIFY(places.back().z > 1.5 && longestStep(places) < 0.25);
    }

    void crossesALoopsSeamLikeAnywhereElse() {
        Rail ring = railThrough({});
        ring.closed = true;
        for (int yaw = 0; yaw < 360; yaw += 15)
            ring.points.push_back({heading(yaw) * 10});
        std::vector<Vec3> subject;
        subject.reserve(800);
        for (int frame = 0; frame < 800; ++frame)
            subject.push_back(heading(90.0 - frame) * 6);
        const std::vector<Vec3> places = dollying(ring, subject);
        QVERIFY(longestStep(places) < 10 * radians(1.01));
        // The subject circles at 60 degrees a second, and the dolly is half a second behind.
        CHECK_NEAR(places.back(), heading(90.0 - 799 + 30) * 10, 0.02);
    }

    void putsTheSubjectOnItsPlaceInThePicture() {
        const Program program = filming(tripod + "'aim': {'screenX': 0.3, 'screenY': 0.7}, 'lens': {'roll': 12}");
        for (const double time : {0.0, 1.0, 5.5}) {
            CHECK_NEAR(heroSeen(program, time), Pixel(0.3, 0.7), 1e-9);
            CHECK_NEAR(anglesOf(program.cameras[0]->take->at(time).rotation).roll, 12.0, 1e-6);
        }
    }

    void holdsStillUntilTheSubjectLeavesTheDeadZone() {
        const Program program = filming(tripod + "'aim': {'deadWidth': 0.3, 'deadHeight': 0.3}");
        CHECK_NEAR(program.cameras[0]->take->at(1).rotation, program.cameras[0]->take->at(0).rotation, 1e-6);
        CHECK_NEAR(heroSeen(program, 4).x, 0.65, 1e-4);
    }

    void dampsByTheTimeGivenAndLooksAheadByTheTimeGiven() {
        const std::string far =
            "'body': {'type': 'fixed', 'position': [0, 1.5, 2000]}, 'lens': {'fov': 1, 'far': 9000}, ";
        CHECK_NEAR(seen(filming(far + "'aim': {'damping': 0.4}"), 5, {8 - 1.6, 1.5, 0}), Pixel(0.5, 0.5), 1e-4);
        CHECK_NEAR(seen(filming(far + "'aim': {'lookAhead': 0.5}"), 5, {8 + 2, 1.5, 0}), Pixel(0.5, 0.5), 1e-4);
    }

    void keepsAGroupInFrame() {
        const Program program = filming(tripod + "'aim': {'group': ['Other']}, 'lens': {'fov': 20}");
        for (int step = 0; step <= 60; ++step) {
            for (const auto& subject : program.subjects) {
                for (const double height : {0.0, 1.8}) {
                    const Pixel at =
                        seen(program, step / 10.0, subject->poseAt(step / 10.0).position + worldUp * height);
                    QVERIFY(std::abs(at.x - 0.5) < 0.46 && std::abs(at.y - 0.5) < 0.46);
                }
            }
        }
        QVERIFY(std::ranges::min(program.cameras[0]->take->bakeAll().frames, {}, [](const runtime::Frame& frame) {
                    return frame.fov.vertical;
                }).fov.vertical < 25);
    }

    void framesAndDolliesTheSameAtAnyFrameRate() {
        const Program program =
            filming("'body': {'type': 'dolly', 'rail': 'Side'}, 'shake': {'preset': 'rough'},"
                    "'aim': {'screenX': 0.4, 'deadWidth': 0.1, 'deadHeight': 0.1, 'damping': 0.3, 'lookAhead': 0.4}",
                    "Other");
        const Trial slow = runLab(*program.cameras[0], 0.25).trials[2];
        qInfo("30 against 144 fps: %.2f mm, %.3f degrees", slow.worstGap * 1000, slow.worstTurn);
        QVERIFY(slow.worstGap < 0.002 && slow.worstTurn < 0.1);
    }

    void measuresTheTextbookSpringsGap() {
        // Behind a steady runner, the Euler spring settles one frame's travel nearer than the exact spring.
        const LabReport report = runLab(*filming("'body': {'type': 'spring', 'integrator': 'euler'}").cameras[0], 0.25);
        const double settled = 4 * (1 / 30.0 - 1 / 144.0);
        QVERIFY(report.trials[2].worstGap >= settled && report.trials[2].worstGap < 1.2 * settled);
        CHECK_NEAR(report.trials[1].samples.back().lag, 2 - 4 / 60.0, 1e-4);
        QCOMPARE(report.trials[3].samples.size(), 361U - 14);
        QCOMPARE(report.trials[3].warning, "blows up in the hitch");
        CHECK_NEAR(runLab(*filming("'body': {'type': 'spring'}").cameras[0], 0.5).trials[3].worstGap, 0.0, 1e-4);

        const auto at30 = [](const std::string& stiffness) {
            return runLab(*filming("'body': {'type': 'spring', 'integrator': 'euler', 'stiffness': " + stiffness + "}")
                               .cameras[0],
                          0.1)
                .trials[2];
        };
        QCOMPARE(at30("500").warning, "rings");
        QVERIFY(!at30("500").blewUp && at30("900").blewUp);
    }

    void setsTheFramingByItsGrips() {
        using Grip = FramingGrips::Grip;
        Project project = filming(tripod + "'aim': {}").project;
        for (const auto& [grip, by] : {std::pair(Grip::Place, Pixel{-80, 20}),
                                       {Grip::DeadZone, {40, 30}},
                                       {Grip::Damping, {42, 0}},
                                       {Grip::LookAhead, {84, 5}}}) {
            const Shared<Camera> camera = project.cameras[0];
            const FramingGrips grips(*camera, {400, 200});
            QVERIFY(grips.gripAt(grips.pixelOf(grip)) == grip);
            project = grips.dragged(project, grip, grips.pixelOf(grip) + by).project;
        }
        const runtime::Framing framing = project.cameras[0]->framing;
        QCOMPARE(Vec3(framing.screenX, framing.screenY, framing.damping), Vec3(0.3, 0.6, 0.5));
        QCOMPARE(Vec3(framing.deadWidth, framing.deadHeight, framing.lookAhead), Vec3(0.2, 0.3, 1));
    }

    void walksUpStepsStopsAtAThinWallAndDropsOffALedge() {
        CHECK_NEAR(drive(stairway(), {{{1, 0, true}, 3}}).poses.back().position, Vec3(0, 1.2, -9 + 0.01 + 0.3), 1e-3);
        const Vec3 end = drive(stairway(), {{{1}, 3}, {{0, 1}, 0.6}, {{1}, 3}}).poses.back().position;
        QVERIFY(end.x < -4 && end.y == 0);
    }

    void replaysARecordedRun() {
        const Program world = stairway();
        RecordedMotion run =
            drive(world, {{{}, 0.5}, {{1, 0, true}, 2}, {{}, 1}, {{0, 1}, 3}, {{-1, -1}, 1.5}, {{1, 1}, 4}, {{}, 1}});
        run.subject = world.project.subjects[0]->id;
        const Program replay = compile(keepRecording(world.project, run).project);
        QCOMPARE(replay.rails[0]->problem, "");
        CHECK_NEAR(replay.rails[0]->tables.duration, 13.0, 1e-5);
        QVERIFY(replay.project.rails[0]->points.size() < run.poses.size() / 5);
        CHECK_NEAR(replay.project.rails[0]->points[0].hold, 0.5, 1e-6);
        for (std::size_t frame = 0; frame < run.poses.size(); ++frame) {
            const runtime::SubjectPose pose = replay.subjects[0]->poseAt(static_cast<double>(frame) / 60);
            CHECK_NEAR(pose.position, run.poses[frame].position, 0.01);
            CHECK_NEAR(std::remainder(pose.yaw - run.poses[frame].yaw, 360), 0.0, 0.5);
        }
    }
};

TEST_SUITE(GameplayTest)

} // namespace railwright::test::gameplayTest

#include "GameplayTest.moc"
