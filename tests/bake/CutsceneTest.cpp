#include "core/document/Edits.h"
#include "core/io/export/Export.h"
#include "core/tools/draw/Guides.h"
#include "core/tools/edits/TimeEdits.h"
#include "core/tools/edits/Trimmer.h"
#include "tests/support/Support.h"

namespace railwright::test::cutsceneTest {

namespace {

const std::string set =
    "'rails': [{'name': 'Line', 'duration': 10, 'points': [{'position': [0, 0, 0]}, {'position': [10, 0, 0]}, "
    "{'position': [20, 0, 0]}, {'position': [40, 0, 0]}]}],"
    "'subjects': [{'name': 'Hero', 'rail': 'Line'}], 'cameras': ["
    "{'name': 'Ride', 'body': {'type': 'rail', 'rail': 'Line'}, 'lens': {'fov': 40}},"
    "{'name': 'Left', 'body': {'type': 'fixed', 'position': [0, 8, 0], 'yaw': 170}, 'lens': {'fov': 80}},"
    "{'name': 'Chase', 'subject': 'Hero', 'body': {'type': 'spring'}}]";

Program cutscene(const std::string& shots) {
    return compile(projectOf(set + ", 'sequences': [{'name': 'Scene', 'shots': [" + shots + "]}]"));
}
Program three() {
    return cutscene("{'camera': 'Left', 'duration': 1}, {'camera': 'Ride', 'duration': 2, 'start': 5}, {'camera': "
                    "'Chase', 'duration': 3}");
}
Ref shotOf(const Program& program, std::size_t index) {
    return {Kind::Shot, program.project.sequences[0]->id, index};
}

/// A project with a camera that rides a circle of radius 20 m, turning left, once in 10 s.
Program circling(const std::string& fields) {
    Rail ring = railThrough({});
    ring.closed = true;
    ring.duration = 10;
    for (int yaw = 0; yaw < 360; yaw += 10)
        ring.points.push_back({heading(yaw) * 20});
    Project project = projectOf("'cameras': [{'name': 'A', 'body': {'type': 'rail', 'rail': 'Rail'}, " + fields + "}]");
    append(project, ring);
    return compile(project);
}

} // namespace

class CutsceneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cutsOnTheFirstFrameOfAShotAndNeverBlendsAcrossIt() {
        const Program program = three();
        const LazyTake& take = *program.sequences[0]->take;
        std::vector<double> cuts;
        for (const runtime::Frame& frame : take.bakeAll().frames)
            if (frame.cut)
                cuts.push_back(frame.time);
        QCOMPARE(cuts, std::vector<double>({1, 3}));
        CHECK_NEAR(take.at(0.999).position, Vec3(0, 8, 0), 0);
        CHECK_NEAR(take.at(1.5).position, Vec3(22, 0, 0), 1e-4);
        QCOMPARE(take.bakeAll().frames.size(), 361U);
    }

    void hasFollowersRunningSinceTheSequenceBegan() {
        const Program program = three();
        for (const double time : {3.0, 4.5})
            CHECK_NEAR(program.sequences[0]->take->at(time).position, program.cameras[2]->take->at(time).position, 0);
    }

    void blendsTheShortWayWhileBothCamerasMove() {
        const Program program =
            cutscene("{'camera': 'Ride', 'duration': 1}, {'camera': 'Left', 'duration': 3, 'blend': 2}");
        const LazyTake& take = *program.sequences[0]->take;
        const double eased = 3.0 / 16 - 2.0 / 64;
        CHECK_NEAR(take.at(1.5).position, lerp(Vec3(6, 0, 0), Vec3(0, 8, 0), eased), 1e-4);
        CHECK_NEAR(take.at(2).rotation, turn(worldUp, -140), 1e-6);
        CHECK_NEAR(take.at(2).fov.vertical, 60.0, 1e-9);
        CHECK_NEAR(take.at(3).position, Vec3(0, 8, 0), 0);
        QCOMPARE(std::ranges::count_if(take.bakeAll().frames, &runtime::Frame::cut), 0);
    }

    void namesTheShotThatIsUnfinished() {
        CHECK_SAYS(cutscene("{'camera': 'Gone', 'duration': 1}").sequences[0]->problem,
                   "shot 1: its camera \"Gone\" does not exist");
        CHECK_SAYS(cutscene("{'camera': 'Left', 'duration': 1}, {'camera': 'Ride', 'duration': 1, 'blend': 2}")
                       .sequences[0]
                       ->problem,
                   "shot 2: its blend of 2 s is longer");
        CHECK_SAYS(errorFrom([] { std::ignore = projectOf(set + ", 'sequences': [{'name': 'Ride'}]"); }),
                   "another camera or sequence is already called");
    }

    void exportsSequencesAfterCamerasWithTheirEventsInOrder() {
        const Program program = three();
        const Id id = program.project.sequences[0]->id;
        Project project = addEvent(addEvent(program.project, id, 4.004).project, id, 2).project;
        project = setValue(project, {refTo(*project.cameras[0])}, "name", "Renamed").project;
        const QJsonValue take =
            QJsonDocument::fromJson(QByteArray::fromStdString(printExport(compile(project))))["takes"][3];
        QCOMPARE(take["name"], "Scene");
        QCOMPARE(take["events"][0]["name"], "Event 2");
        QCOMPARE(take["events"][1]["time"], 4);
        QCOMPARE(take["frames"][60]["cut"], true);
    }

    void givesTheFovAsAFocalLength() {
        const Project project = projectOf(set);
        const Selection camera{refTo(*project.cameras[2])};
        CHECK_NEAR(std::get<double>(valueOf(project, *camera.begin(), "lens.focalLength")), 20.784609, 1e-6);
        const Project wide = setValue(project, camera, "lens.fovAxis", "horizontal").project;
        CHECK_NEAR(setValue(wide, camera, "lens.focalLength", 18.0).project.cameras[2]->lens.fov, 90.0, 1e-9);
    }

    void keepsTheSubjectsSizeInADollyZoom() {
        const Program program = compile(projectOf("'subjects': [{'name': 'Hero'}], 'rails': [{'name': 'In', 'points': "
                                                  "[{'position': [0, 1.5, 20]}, {'position': [0, 1.5, 4]}]}],"
                                                  "'cameras': [{'name': 'A', 'subject': 'Hero', 'body': {'type': "
                                                  "'rail', 'rail': 'In'}, 'lens': {'fov': 15, 'keepSize': true}}]"));
        const auto feet = [&](double time) {
            return must(View::through(program.cameras[0]->take->at(time), {1600, 900}).project({}));
        };
        CHECK_NEAR(feet(2), feet(0), 1e-6);
        CHECK_NEAR(feet(4), feet(0), 1e-6);
        CHECK_NEAR(program.cameras[0]->take->at(0).fov.vertical, 15.0, 1e-9);
    }

    void banksAndLooksAheadIntoABend() {
        const double pull = std::pow(2 * runtime::pi / 10, 2) * 20;
        CHECK_NEAR(anglesOf(circling("'aim': {'bank': 1}").cameras[0]->take->at(0).rotation).roll,
                   degrees(std::atan(pull / 9.81)), 0.3);
        // The angle between a chord and the tangent is half of the chord's arc.
        CHECK_NEAR(anglesOf(circling("'aim': {'lookAhead': 1}").cameras[0]->take->at(0).rotation).yaw, 90.0 + 18, 0.02);
    }

    void shakesByItsSeedAndWithinItsStyle() {
        const runtime::Take still = circling("'shake': {}").cameras[0]->take->bakeAll();
        const runtime::Take one = circling("'shake': {'preset': 'handheld'}").cameras[0]->take->bakeAll();
        const runtime::Take other = circling("'shake': {'preset': 'handheld', 'seed': 2}").cameras[0]->take->bakeAll();
        const auto apart = [](const runtime::Take& a, const runtime::Take& b) {
            double most = 0;
            for (std::size_t index = 0; index < a.frames.size(); ++index)
                most = std::max(most,
                                angleBetween(forwardOf(a.frames[index].rotation), forwardOf(b.frames[index].rotation)));
            return most;
        };
        QVERIFY(apart(still, one) > 0.2 && apart(still, one) < 1.3 && apart(one, other) > 0.2);
        QCOMPARE(one.frames[99].position, still.frames[99].position);
    }

    void neverMakesContradictoryTimesByDragging() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            SeededRandom random(seed);
            Rail rail = railThrough(randomWalk(seed, 6));
            rail.closed = seed % 3 == 0;
            rail.ends = seed % 2 == 0 ? Ends::Guides : Ends::Through;
            rail.points[2].hold = 0.73;
            Program program = compile(add(Project(), rail).project);
            for (int drag = 0; drag < 40; ++drag) {
                const Ref point = pointOf(program.project.rails[0]->id, static_cast<std::size_t>(random.between(0, 6)));
                program = compile(retimePoint(program, point, random.between(-10, 40)).project, {}, program);
                QCOMPARE(program.rails[0]->problem, "");
                const double frames = program.project.rails[0]->points[point.index].time.value_or(0) * 60;
                CHECK_NEAR(frames, std::round(frames), 1e-9);
            }
        }
    }

    void keepsTheDurationUnlessTheLastPointIsDragged() {
        const Program program = three();
        const Id id = program.project.rails[0]->id;
        const BuiltRail inner = buildRail(retimePoint(program, pointOf(id, 1), 6.004).project.rails[0]);
        QCOMPARE(inner.arrivals[1].time, 6.0);
        QCOMPARE(inner.tables.duration, 10.0);
        QCOMPARE(buildRail(retimePoint(program, pointOf(id, 3), 14).project.rails[0]).tables.duration, 14.0);
    }

    void dragsAKeyPastHalfATurnWithoutAFlip() {
        Rail rail = railThrough({{0, 0, 0}, {4, 0, 0}, {8, 0, 0}});
        for (Point& point : rail.points)
            point.yaw = 0;
        const Program program = compile(add(Project(), rail).project);
        const runtime::Curve yaw =
            buildRail(setKey(program.project, *program.rails[0], 1, channels[2], 250).project.rails[0]).tables.yaw;
        CHECK_NEAR(valueAt(yaw, 1), 250.0, 1e-6);
        CHECK_NEAR(valueAt(yaw, 2), 0.0, 1e-6);
    }

    void reordersTrimsAndBlendsShots() {
        const Program program = three();
        const Trimmer trimmer(share(program), {});
        const auto shots = [](const Edit& edit) { return edit.project.sequences[0]->shots; };
        QCOMPARE(shots(moveShot(program.project, shotOf(program, 0), 5))[2].camera, "Left");
        QCOMPARE(shots(trimmer.trimEnd(shotOf(program, 1), 4.504))[1].duration, 3.5);
        QCOMPARE(shots(trimmer.trimEnd(shotOf(program, 1), -9))[1].duration, 1 / 60.0);
        QCOMPARE(shots(setBlend(program.project, shotOf(program, 1), 9))[1].blend, 2.0);
        const Program rolled = compile(trimmer.roll(shotOf(program, 1), 1.5).project);
        CHECK_NEAR(rolled.sequences[0]->take->at(2).position, program.sequences[0]->take->at(2).position, 1e-9);
        QCOMPARE(rolled.project.sequences[0]->starts(), std::vector<double>({0, 1.5, 3, 6}));
        QCOMPARE(shots(remove(program.project, {shotOf(program, 1)}))[1].camera, "Chase");
        QCOMPARE(railOnTimeline(program, {}, shotOf(program, 1).id, 2).offset, -4.0);
    }

    void outlinesATallAspectWhereItsPictureEnds() {
        Overlay overlay;
        drawGuides(overlay, {}, *projectOf("'otherAspects': ['9:16', '32:9']").settings, runtime::FovAxis::Vertical,
                   {1600, 900});
        CHECK_NEAR(overlay.figures.at(0).points[0], Pixel(800 - 900 * 9 / 32.0, 0), 1e-9);
        QCOMPARE(overlay.labels.at(1).text, "32:9 sees 100% wider");
    }
};

TEST_SUITE(CutsceneTest)

} // namespace railwright::test::cutsceneTest

#include "CutsceneTest.moc"
