#include "core/bake/CharacterController.h"
#include "core/bake/DirectedShots.h"
#include "core/check/Check.h"
#include "core/document/Values.h"
#include "core/io/export/Export.h"
#include "core/io/project/ProjectFile.h"
#include "core/tools/edits/KeepRecording.h"
#include "tests/support/Support.h"
#include <fmt/format.h>
#include <railwright/Json.h>
#include <railwright/Verify.h>

namespace railwright::test::playableTest {
namespace {

/// Hero walks 40 m along -Z at 4 m/s.
const std::string walk = "'rails': [{'name': 'Walk', 'points': [{'position': [0, 0, 0]}, {'position': [0, 0, -40]}]}, "
                         "{'name': 'Track', 'points': [{'position': [6, 3, -15]}, {'position': [6, 3, -35]}]}], "
                         "'subjects': [{'name': 'Hero', 'rail': 'Walk'}]";

const std::string directed =
    walk + ", 'cameras': [{'name': 'Chase', 'subject': 'Hero', 'body': {'type': 'spring'}}, {'name': 'Room', "
           "'subject': 'Hero', 'body': {'type': 'fixed', 'position': [5, 4, -10]}}, "
           "{'name': 'Side', 'subject': 'Hero', 'body': {'type': 'dolly', 'rail': 'Track', 'guide': 'Walk'}}, {'name': "
           "'Crane', 'body': {'type': 'rail', 'rail': 'Track'}}], 'sequences': [{'name': 'Scene', 'shots': [{'camera': "
           "'Room', 'duration': 0.51}, {'camera': 'Crane', 'duration': 1}]}], "
           "'directors': [{'name': 'Play', 'subject': 'Hero', 'camera': 'Chase', 'zones': [{'name': 'A', 'camera': "
           "'Room', 'position': [0, 2, -10.01], 'size': [4, 4, 2]}, {'name': 'B', 'camera': 'Side', 'position': [0, 2, "
           "-20.01], 'size': [6, 4, 4], 'yaw': 90}, "
           "{'name': 'C', 'camera': 'Crane', 'position': [0, 2, -30.01], 'size': [1, 4, 1], 'outline': [[-5, 2], [5, "
           "2], [0, -3]]}], 'transitions': [{'to': 'Side', 'blend': 0}]}]";

Program withCamera(const std::string& stage, const std::string& fields) {
    return compile(projectOf(stage + ", 'cameras': [{'name': 'C', 'subject': 'Hero', " + fields + "}]"));
}

runtime::Export exportOf(const Program& program) {
    std::string error;
    return must(runtime::parseExport(printExport(program), error));
}

} // namespace

class PlayableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listsADirectorsShotsAsTheyFell() {
        const Program program = compile(projectOf(directed));
        const runtime::Export game = exportOf(program);
        QCOMPARE(game.takes.back().name, "Play");
        // Each zone is entered at its edge, and left 0.5 m past it.
        const std::vector<std::tuple<std::string, double, double>> expected{
            {"Chase", 0, 0},     {"Room", 9.01, 1},   {"Chase", 11.51, 1}, {"Side", 17.01, 0},
            {"Chase", 23.51, 1}, {"Crane", 28.01, 1}, {"Chase", 33.51, 1}};
        QCOMPARE(game.takes.back().shots.size(), expected.size());
        for (std::size_t index = 0; index < expected.size(); ++index) {
            const runtime::TakeShot& shot = game.takes.back().shots[index];
            QCOMPARE(shot.camera, std::get<0>(expected[index]));
            CHECK_NEAR(shot.start, std::ceil(std::get<1>(expected[index]) * 15) / 60, 1e-6);
            QCOMPARE(shot.blend, std::get<2>(expected[index]));
        }
    }

    void playsInAGameAsItWasBaked() {
        const Program program = compile(projectOf("'export': {'engine': 'unreal', 'takes': ['Play']}," + directed));
        const runtime::Export game = exportOf(program);
        QVERIFY(verify(game, runtime::spaces::unreal).empty());
        runtime::LiveDirector director = must(runtime::LiveDirector::create(game, "Play"));
        for (const runtime::Frame& baked : game.takes.at(0).take.frames) {
            const runtime::SubjectPlace hero = must(game.placeOf(game.subjects.at(0), baked.time));
            const runtime::Frame frame = director.step(hero.position, hero.forward, baked.time > 0 ? 1 / 60.0 : 0);
            CHECK_NEAR(frame.position, baked.position, 0.01);
            CHECK_NEAR(frame.rotation, baked.rotation, 0.01);
            QCOMPARE(frame.cut, baked.cut);
        }
    }

    void hasAWaitingCameraSettledWhenItTakesOver() {
        const Program program = compile(projectOf(directed));
        const double cut = shotsOf(*program.directors[0]->take).at(3).start;
        // At 4 m/s along the guide the dolly goes 2 m/s, and its spring lags by 2 x 2 / 4 = 1 m.
        CHECK_NEAR(program.directors[0]->take->at(cut).position, Vec3(6, 3, -15 - 2 * cut + 1), 1e-4);
    }

    void blendsIntoACutsceneAndBackOutByItself() {
        const runtime::Export game = exportOf(compile(projectOf(directed)));
        runtime::LiveDirector director = must(runtime::LiveDirector::create(game, "Play"));
        const auto run = [&](int frames) {
            runtime::Frame frame;
            int cuts = 0;
            for (int index = 0; index < frames; ++index)
                cuts += (frame = director.step({}, {0, 0, -1}, 0.04)).cut ? 1 : 0;
            return std::pair(frame.position, cuts);
        };
        run(1);
        QVERIFY(!director.play("Nothing") && director.play("Scene", 0.4));
        CHECK_NEAR(run(6).first, Vec3(2.5, 3.25, -2.5), 1e-6);
        QCOMPARE(run(20).second, 1);
        QCOMPARE(director.live(), "Scene");
        CHECK_NEAR(run(30).first, Vec3(0, 2.5, 5), 1e-9);
        QVERIFY(director.push("Room", 0));
        CHECK_NEAR(run(1).first, Vec3(5, 4, -10), 1e-9);
        QVERIFY(director.release("Room", 0));
        QCOMPARE(run(1).second, 1);
    }

    void namesWhatADirectorLacks() {
        const Project project =
            projectOf(walk + ", 'cameras': [{'name': 'C', 'subject': 'Hero', 'body': {'type': 'follow'}}], "
                             "'directors': [{'name': 'D', 'subject': 'Hero', 'camera': 'C', 'zones': [{'name': 'Z', "
                             "'camera': 'Gone', 'position': [0, 0, 0], 'size': [1, 1, 1]}]}]");
        CHECK_SAYS(errorFrom([&] { std::ignore = printExport(compile(project)); }),
                   "director \"D\": zone \"Z\": its camera \"Gone\" does not exist");
        CHECK_SAYS(errorFrom([] {
                       std::ignore =
                           projectOf("'directors': [{'name': 'D', 'zones': [{'name': 'Z', 'camera': 'C', 'position': "
                                     "[0, 0, 0], 'size': [1, 1, 1], 'outline': [[0, 0], [1, 1]]}]}]");
                   }),
                   "zones[0].outline: must be from 3");
    }

    void orbitsByLookInputWithinItsLimitsAndRecentres() {
        const Program program =
            withCamera("'subjects': [{'name': 'Hero', 'look': [{'time': 1, 'yaw': 90, 'pitch': 100}]}]",
                       "'duration': 12, 'body': {'type': 'orbit', 'distance': 4, 'shoulder': 0.5, 'recentre': 2}");
        const LazyTake& take = *program.cameras[0]->take;
        const Vec3 start{0.5, 1.5 + 4 * std::sin(radians(15)), 4 * std::cos(radians(15))};
        CHECK_NEAR(take.at(0).position, start, 1e-9);
        CHECK_NEAR(take.at(2.9).position, Vec3(4 * std::cos(radians(30)), -0.5, -0.5), 1e-9);
        CHECK_NEAR(take.at(2.9).rotation, rotationOf(Angles{90, 30, 0}), 1e-9);
        CHECK_NEAR(take.at(12).position, start, 1e-4);
    }

    void savesALevelOrbitCamerasPitch() {
        const Project level = withCamera(walk, "'body': {'type': 'orbit', 'pitch': 0}").project;
        QCOMPARE(parseProject(printProject(level, {}), {}).cameras[0]->body.pitch, 0);
    }

    void framesWithoutTurningAndBacksAwayForAGroup() {
        const Program alone =
            withCamera("'aspect': 1," + walk, "'body': {'type': 'frame', 'yaw': 90, 'distance': 10, 'stiffness': 400}, "
                                              "'lens': {'fov': 90}, 'aim': {'deadWidth': 0.4}");
        // The dead zone reaches 4 m each way, and the spring lags by 2 x 4 / 20 m.
        CHECK_NEAR(alone.cameras[0]->take->at(0.9).position, Vec3(10, 1.5, 0), 1e-9);
        CHECK_NEAR(alone.cameras[0]->take->at(5).position, Vec3(10, 1.5, -15.6), 1e-6);
        const Program pair = withCamera("'subjects': [{'name': 'Hero'}, {'name': 'Far', 'position': [60, 0, -9]}]",
                                        "'body': {'type': 'frame', 'pitch': -30}, 'aim': {'group': ['Far']}");
        const runtime::Frame frame = pair.cameras[0]->take->at(1);
        CHECK_NEAR(frame.rotation, rotationOf(Angles{0, -30, 0}), 1e-9);
        QCOMPARE(frame.fov.vertical, 60);
        const double x = must(View::through(frame, {160, 90}).project({0, 0.9, 0})).x;
        QVERIFY(x > 4 && x < 16 && check(pair).isClean());
    }

    void pairsRailsPointForPoint() {
        const auto cameraAt = [](const std::string& more, double z) {
            return withCamera(
                       fmt::format("'rails': [{{'name': 'Guide', 'points': [{{'position': [0, 0, 0]}}, {{'position': "
                                   "[0, 0, -2]}}, {{'position': [0, 0, -20]}}]}}, {{'name': 'Own', 'points': "
                                   "[{{'position': [0, 5, 0]}}, {{'position': [8, 5, 0]}}, {} {{'position': [10, 5, "
                                   "0]}}]}}], 'subjects': [{{'name': 'Hero', 'position': [1, 0, {}]}}]",
                                   more, z),
                       "'body': {'type': 'dolly', 'rail': 'Own', 'guide': 'Guide'}")
                .cameras[0]
                ->take->at(0)
                .position;
        };
        CHECK_NEAR(cameraAt("", -2), Vec3(8, 5, 0), 1e-4);
        CHECK_NEAR(cameraAt("", -30), Vec3(10, 5, 0), 1e-4);
        CHECK_NEAR(cameraAt("{'position': [9, 5, 0]},", -2), Vec3(1, 5, 0), 1e-4);
    }

    void staysInItsBounds() {
        const Program program = withCamera(
            walk, "'body': {'type': 'follow'}, 'bounds': {'position': [0, 1, -10], 'size': [12, 2, 2], 'yaw': 90}");
        for (const auto& [time, z] : {std::pair(0.0, -4.0), {4.0, -11.0}, {10.0, -16.0}})
            CHECK_NEAR(program.cameras[0]->take->at(time).position, Vec3(0, 2, z), 1e-4);
    }

    void doesNotBobWithAJump() {
        const Program still =
            withCamera("'subjects': [{'name': 'Hero'}]", "'body': {'type': 'follow', 'verticalDamping': 2}");
        CharacterController character({}, still.scenery->still());
        RecordedMotion jump{still.project.subjects[0]->id, 60, {character.pose()}};
        for (int frame = 0; frame < 60; ++frame) {
            character.step(still.scenery->still(), {.jumping = frame == 0}, 1 / 60.0);
            jump.poses.push_back(character.pose());
        }
        // A take-off at 5.5 m/s under a gravity of 14 m/s^2 rises 1.08 m, and lasts 0.79 s.
        CHECK_NEAR(jump.poseAt(0.39).position.y, 1.08, 0.06);
        QCOMPARE(jump.poses.back().position.y, 0);
        const Program program = compile(still.project, {}, still, share(jump));
        for (int frame = 0; frame < 60; ++frame) {
            QVERIFY(program.cameras[0]->take->at(frame / 60.0).position.y < 2.5 + 0.3);
            CHECK_NEAR(program.cameras[0]->take->at(frame / 60.0).rotation, program.cameras[0]->take->at(0).rotation,
                       1e-6);
        }
    }

    void keepsLookInputWithARun() {
        const Program still = withCamera("'subjects': [{'name': 'Hero'}]", "'body': {'type': 'orbit'}");
        RecordedMotion run{still.project.subjects[0]->id, 60};
        for (int frame = 0; frame <= 180; ++frame) {
            run.poses.push_back({{0, 0, frame / -30.0}});
            run.look.push_back({70 * std::sin(frame / 25.0), frame / -9.0});
        }
        const Program driven = compile(still.project, {}, still, share(run));
        const Program kept = compile(parseProject(printProject(keepRecording(still.project, run).project, {}), {}));
        for (int frame = 0; frame <= 180; ++frame)
            CHECK_NEAR(kept.cameras[0]->take->at(frame / 60.0).rotation,
                       driven.cameras[0]->take->at(frame / 60.0).rotation, 0.11);
        QVERIFY(kept.project.subjects[0]->look.size() < 90);
    }

    void joltsASequenceAtAnEventWithNoWarning() {
        const Program program =
            compile(projectOf("'cameras': [{'name': 'C', 'body': {'type': 'fixed', 'position': [0, 1, 0]}}], "
                              "'sequences': [{'name': 'Q', 'shots': [{'camera': 'C', 'duration': 2}], 'events': "
                              "[{'name': 'Boom', 'time': 1, 'shake': {'strength': 9}}]}]"));
        for (const double time : {1.0, 1.6})
            CHECK_NEAR(program.sequences[0]->take->at(time).rotation, Quat(), 1e-9);
        QVERIFY(angleBetween(program.sequences[0]->take->at(1.05).rotation, Quat()) > 1 && check(program).isClean());
    }
};

TEST_SUITE(PlayableTest)

} // namespace railwright::test::playableTest

#include "PlayableTest.moc"
