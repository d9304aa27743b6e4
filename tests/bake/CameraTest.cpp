#include "core/bake/FieldHints.h"
#include "core/document/Values.h"
#include "tests/support/Support.h"

namespace railwright::test::cameraTest {

namespace {

const std::string walk =
    "'rails': [{'name': 'Walk', 'duration': 10, 'points': [{'position': [0, 0, 0]}, {'position': [80, 0, 0]}]}],"
    "'subjects': [{'name': 'Hero', 'rail': 'Walk'}]";

Program withCamera(const std::string& fields, const std::string& world = walk) {
    return compile(projectOf(world + ", 'cameras': [{'name': 'Camera', " + fields + "}]"));
}

runtime::Take takeOf(const Program& program) {
    return program.cameras.at(0)->take->bakeAll();
}

runtime::Take riding(const Rail& rail, const std::string& aim) {
    Project project =
        projectOf("'cameras': [{'name': 'Camera', 'body': {'type': 'rail', 'rail': 'Rail'}, 'aim': " + aim + "}]");
    append(project, rail);
    return takeOf(compile(project));
}

double fastestTurn(const runtime::Take& take) {
    double most = 0;
    for (std::size_t index = 1; index < take.frames.size(); ++index)
        most = std::max(
            most,
            2 * degrees(std::acos(std::min(1.0, dot(take.frames[index - 1].rotation, take.frames[index].rotation)))));
    return most * take.fps;
}

Rail verticalLoop() {
    Rail rail = railThrough({});
    for (int angle = 0; angle < 360; angle += 30)
        rail.points.push_back({turn({1, 0, 0}, angle) * Vec3{0, -5, 0}});
    rail.closed = true;
    return rail;
}

} // namespace

class CameraTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void glimpsesFarIntoALongTakeAndThenShowsItExactly() {
        const Program program =
            compile(projectOf("'rails': [{'name': 'Lap', 'closed': true, 'points': [{'position': [9, 0, 0]}, "
                              "{'position': [0, 2, 9]}, {'position': [-9, 0, 0]}]}],"
                              "'subjects': [{'name': 'Hero', 'rail': 'Lap'}], 'cameras': [{'name': 'Chase', 'subject': "
                              "'Hero', 'duration': 600, 'body': {'type': 'spring', 'stiffness': 4}}]"));
        const LazyTake& take = *program.cameras[0]->take;
        const runtime::Frame early = take.preview(500.01).frame;
        QCOMPARE(take.trailTo(500).size(), 361);
        const runtime::Frame exact = frameAt(take.bakeAll(), 500.01);
        CHECK_NEAR(early.time, 500.01, 1e-9);
        // After the pre-roll, (1 + 12) / e^12 of the lag is left as the preview's error.
        CHECK_NEAR(early.position, exact.position, 0.001);
        QVERIFY(early.position != exact.position);
        QCOMPARE(take.preview(500.01).frame.position, exact.position);
    }

    void looksAsInTheWorkedExample() {
        const std::string fixed = "'body': {'type': 'fixed', 'position': [1, 2, 3]}, ";
        const runtime::Frame a = takeOf(withCamera(fixed + "'aim': {'type': 'point', 'target': [4, 2, -1]}")).frames[0];
        CHECK_NEAR(a.rotation, Quat(0, -0.316228, 0, 0.948683), 1e-3);
        const runtime::Frame b =
            takeOf(withCamera(fixed + "'aim': {'type': 'point', 'target': [4, 4, -1]}, 'lens': {'roll': 20}"))
                .frames[9];
        CHECK_NEAR(b.rotation, Quat(0.122756, -0.336957, 0.220657, 0.907029), 1e-3);
        CHECK_NEAR(anglesOf(b.rotation).roll, 20.0, 1e-9);
        const runtime::Frame c = takeOf(withCamera("'body': {'type': 'fixed', 'position': [1, 2, 3], 'yaw': -36.8699, "
                                                   "'pitch': 21.8014}, 'lens': {'roll': 20}"))
                                     .frames[0];
        CHECK_NEAR(c.rotation, b.rotation, 1e-3);
    }

    void keepsTheChosenFovAxis() {
        const std::string camera =
            "'body': {'type': 'fixed', 'position': [0, 0, 0]}, 'lens': {'fov': 90, 'fovAxis': 'horizontal'}";
        CHECK_NEAR(takeOf(withCamera(camera)).frames[0].fov.vertical, 58.7155, 1e-4);
        const runtime::Fov tall = takeOf(withCamera(camera, "'aspect': '9:16'")).frames[0].fov;
        CHECK_NEAR(tall.vertical, 121.2845, 1e-4);
        QCOMPARE(tall.horizontal, 90.0);
        QVERIFY(!hintForFov({80, 119}, runtime::FovAxis::Vertical).warning);
        CHECK_SAYS(hintForFov({90, 121.3}, runtime::FovAxis::Vertical).text, "121.3° horizontal: fish-eyed");
    }

    void followsBehindAndAboveLookingAtTheAimPoint() {
        const runtime::Frame frame = takeOf(withCamera("'subject': 'Hero', 'body': {'type': 'follow'}")).frames[60];
        CHECK_NEAR(frame.position, Vec3(3, 2.5, 0), 1e-9);
        CHECK_NEAR(forwardOf(frame.rotation), unit(Vec3(5, -1, 0)), 1e-9);
        CHECK_NEAR(rightOf(frame.rotation), Vec3(0, 0, 1), 1e-9);
    }

    void aimsFromWhereTheSpringReallyIs() {
        const runtime::Take take = takeOf(withCamera("'subject': 'Hero', 'body': {'type': 'spring'}"));
        CHECK_NEAR(take.frames[0].position, Vec3(-5, 2.5, 0), 1e-12);
        CHECK_NEAR(take.frames[540].position, Vec3(72 - 5 - 4, 2.5, 0), 1e-6);
        CHECK_NEAR(forwardOf(take.frames[540].rotation), unit(Vec3(9, -1, 0)), 1e-6);
    }

    void stepsAnEulerSpringAsTheTextbookDoes() {
        const runtime::Take take =
            takeOf(withCamera("'subject': 'Hero', 'body': {'type': 'spring', 'integrator': 'euler'}"));
        double x = -5;
        double v = 0;
        for (std::size_t frame = 1; frame < 100; ++frame) {
            v += (-16 * (x - (8.0 * static_cast<double>(frame) / 60 - 5)) - 8 * v) / 60;
            x += v / 60;
            CHECK_NEAR(take.frames[frame].position.x, x, 1e-9);
        }
    }

    void saysWhenAnEulerSpringWillBlowUp() {
        const std::string camera =
            "'subject': 'Hero', 'body': {'type': 'spring', 'integrator': 'euler', 'stiffness': 400}";
        const Program program = withCamera(camera);
        const FieldHint hint = hintFor(program, refTo(*program.project.cameras[0]), "body.stiffness");
        CHECK_SAYS(hint.text, "blows up below 24.1 fps, as in a frame longer than 41 ms");
        QVERIFY(hint.warning);
        CHECK_SAYS(withCamera(camera, walk + ", 'fps': 2").cameras[0]->problem, "blows up at 2 fps");
    }

    void keepsItsRightVectorRoundAVerticalLoop() {
        const runtime::Take take = riding(verticalLoop(), "{'up': 'rail'}");
        QVERIFY(take.loop);
        for (const runtime::Frame& frame : take.frames)
            CHECK_NEAR(rightOf(frame.rotation), Vec3(1, 0, 0), 1e-9);
    }

    void neverSpinsLookingStraightUpOrDown() {
        const runtime::Take lift = riding(railThrough({{0, 0, 0}, {0, 9, 0}}), "{}");
        CHECK_NEAR(forwardOf(lift.frames[5].rotation), worldUp, 1e-9);
        CHECK_NEAR(fastestTurn(lift), 0.0, 1e-3);
        QVERIFY(fastestTurn(riding(verticalLoop(), "{}")) < 300);
        for (const double miss : {0.0, 1e-4, 0.1}) {
            const runtime::Take over =
                riding(railThrough({{-20, 5, miss}, {20, 5, miss}}), "{'type': 'point', 'target': [0, 0, 0]}");
            QVERIFY(fastestTurn(over) < 300);
            for (const runtime::Frame& frame : over.frames)
                CHECK_NEAR(forwardOf(frame.rotation), unit(-frame.position), 1e-9);
            CHECK_NEAR(anglesOf(over.frames.back().rotation).roll, 0.0, 1e-9);
        }
    }

    void keepsASubjectsHeadingInALift() {
        const Program program =
            compile(projectOf("'subjects': [{'name': 'Hero', 'rail': 'Up'}], 'rails': [{'name': 'Up', 'points': ["
                              "{'position': [0, 0, 0]}, {'position': [4, 0, 0]}, {'position': [4, 4, 0]}, {'position': "
                              "[4, 8, 0]}, {'position': [4, 12, 0]}]}]"));
        CHECK_NEAR(std::abs(program.subjects[0]->poseAt(3.5).yaw), 90.0, 1e-6);
    }

    void aimsAndZoomsByThePointsKeys() {
        Rail rail = railThrough({{0, 0, 0}, {4, 0, 0}});
        rail.points[0] = {.position = {}, .fov = 40, .yaw = 10, .pitch = -20, .roll = 0};
        rail.points[1] = {.position = {4, 0, 0}, .fov = 60, .yaw = 50, .pitch = 0, .roll = 30};
        const runtime::Frame middle = riding(rail, "{'type': 'keys'}").frames[30];
        CHECK_NEAR(middle.rotation, rotationOf(Angles{30, -10, 15}), 1e-6);
        CHECK_NEAR(middle.fov.vertical, 50.0, 1e-6);
    }

    void endsOnTheFirstFrameAtOrPastTheDuration() {
        const std::string fixed = "'body': {'type': 'fixed', 'position': [0, 0, 0]}";
        QCOMPARE(takeOf(withCamera(fixed)).frames.size(), 61U);
        QCOMPARE(takeOf(withCamera(fixed + ", 'subject': 'Hero'")).frames.size(), 601U);
        QCOMPARE(takeOf(withCamera(fixed + ", 'duration': 1.001")).frames.size(), 62U);
        QCOMPARE(takeOf(withCamera(fixed + ", 'duration': 1.1", "'fps': 50")).frames.size(), 56U);
        CHECK_SAYS(withCamera(fixed + ", 'duration': 86400").cameras[0]->problem, "over the limit of 1000000 frames");
    }

    void loopsOnlyIfItEndsAsItBegan() {
        const std::string ring =
            "'rails': [{'name': 'Ring', 'closed': true, 'points': [{'position': [9, 0, 0]}, {'position': [0, 0, 9]}, "
            "{'position': [-9, 0, 0]}]}], 'subjects': [{'name': 'Hero', 'rail': 'Ring'}]";
        QVERIFY(takeOf(withCamera("'subject': 'Hero', 'body': {'type': 'follow'}", ring)).loop);
        QVERIFY(!takeOf(withCamera("'subject': 'Hero', 'body': {'type': 'spring'}", ring)).loop);
        QVERIFY(!takeOf(withCamera("'subject': 'Hero', 'body': {'type': 'follow'}, 'duration': 3", ring)).loop);
    }

    void warnsOfTwoKeysAtOneInstant() {
        const Program program =
            compile(projectOf("'rails': [{'name': 'A', 'points': [{'position': [0, 0, 0]}, {'position': [4, 0, 0], "
                              "'fov': 60}, {'position': [4, 0, 0], 'fov': 20}]}]"));
        QVERIFY(hintFor(program, pointOf(program.project.rails[0]->id, 2), "time").warning);
        QVERIFY(!hintFor(program, pointOf(program.project.rails[0]->id, 0), "time").warning);
    }

    void showsOneTimeTheSameHoweverItIsReached() {
        const std::string camera = "'subject': 'Hero', 'body': {'type': 'spring'}";
        const Program scrubbed = withCamera(camera);
        for (const double time : {2.0, 0.5, 7.0})
            CHECK_NEAR(scrubbed.cameras[0]->take->at(time).position,
                       takeOf(withCamera(camera)).frames[static_cast<std::size_t>(time * 60)].position, 0);
    }

    void rebuildsOnlyWhatAnEditTouches() {
        const Program before = compile(
            projectOf(walk + ", 'props': [{'name': 'Box', 'position': [0, 0, 0], 'size': [1, 1, 1]}], 'cameras': ["
                             "{'name': 'Chase', 'subject': 'Hero', 'body': {'type': 'spring'}}, {'name': 'Still', "
                             "'body': {'type': 'fixed', 'position': [0, 0, 0]}}]"));
        const Program after = compile(
            setValue(before.project, {pointOf(before.project.rails[0]->id, 1)}, "position", Vec3{9, 0, 9}).project, {},
            before);
        QVERIFY(after.scenery == before.scenery);
        QVERIFY(after.subjects[0]->body.asset == before.subjects[0]->body.asset);
        QVERIFY(after.cameras[0] != before.cameras[0]);
        QVERIFY(after.cameras[1] == before.cameras[1]);
    }
};

TEST_SUITE(CameraTest)

} // namespace railwright::test::cameraTest

#include "CameraTest.moc"
