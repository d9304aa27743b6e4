#include "core/io/export/Export.h"
#include "core/io/project/ProjectFile.h"
#include "core/runtime/railwright/Json.h"
#include "core/scene/View.h"
#include "core/tools/edits/KeyEdits.h"
#include "tests/support/Support.h"

namespace railwright::test::keysTest {
namespace {

Program tripod(const std::string& fields) {
    return programOf("'subjects': [{'name': 'Near', 'position': [-3, 0, -4]}, {'name': 'Far', 'position': [5, 0, "
                     "-12]}], 'cameras': [{'name': 'C', 'body': {'type': 'fixed', 'position': [0, 1.5, 0]}, " +
                     fields + "}]");
}

const std::string rackFocus = "'lens': {'fStop': 2}, 'aim': {'targets': [{'time': 1, 'blend': 0, 'subject': 'Near'}, "
                              "{'time': 2, 'blend': 2, 'subject': 'Far'}]}";

/// A blend of 4 s, from 1 s on, between two cameras that have one subject at different places in their pictures.
Program blendOf(const std::string& fields) {
    return programOf(
        "'subjects': [{'name': 'S'}], 'cameras': ["
        "{'name': 'A', 'subject': 'S', 'aim': {'screenX': 0.3}, 'lens': {'fov': 30}, 'body': {'type': 'fixed', "
        "'position': [0, 9.5, 6]}},"
        "{'name': 'B', 'subject': 'S', 'aim': {'screenX': 0.6}, 'body': {'type': 'fixed', 'position': [2, 1.5, 0]}}],"
        "'sequences': [{'name': 'Q', 'shots': [{'camera': 'A', 'duration': 1}, {'camera': 'B', 'duration': 5, 'blend': "
        "4, " +
        fields + "}]}]");
}

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsEachKindOfCurve() {
        const Program program =
            tripod("'keys': [{'time': 1, 'fov': 20, 'curve': 'step'}, {'time': 2, 'fov': 40, 'curve': 'linear'}, "
                   "{'time': 4, 'fov': 60}, {'time': 0, 'pitch': 0}, {'time': 4, 'pitch': 32}]");
        const LazyTake& take = *program.cameras[0]->take;
        for (const auto& [time, fov] : {std::pair(0.0, 20.0), {1.95, 20.0}, {2.0, 40.0}, {2.5, 45.0}, {4.0, 60.0}})
            CHECK_NEAR(take.at(time).fov.vertical, fov, 1e-6);
        CHECK_NEAR(anglesOf(take.at(1).rotation).pitch, 32 * (3.0 / 16 - 2.0 / 64), 1e-6);
    }

    void movesARailsKeyInTimeWithoutRetimingTheTravel() {
        const Program before =
            programOf("'rails': [{'name': 'R', 'duration': 4, 'points': [{'position': [0, 0, 0], 'pitch': 0}, "
                      "{'position': [4, 0, 0], 'pitch': 20}, {'position': [8, 0, 0], 'pitch': 0}]}], 'cameras': "
                      "[{'name': 'C', 'body': {'type': 'rail', 'rail': 'R'}, 'aim': {'type': 'keys'}}]");
        const CameraChannel& pitch = cameraChannels[3];
        const Program after = compile(moveKey(withRailKeys(before.project, *before.cameras[0], pitch),
                                              {Kind::Key, before.project.cameras[0]->id, 1}, pitch, 1, 25)
                                          .project);
        CHECK_NEAR(after.cameras[0]->take->at(1).position, Vec3(2, 0, 0), 1e-4);
        CHECK_NEAR(anglesOf(after.cameras[0]->take->at(1).rotation).pitch, 25, 1e-6);
    }

    void smoothsTheKeysBetweenTheEnds() {
        const Project project = tripod("'keys': [{'time': 0, 'pitch': 0, 'curve': 'linear'}, {'time': 1, 'pitch': 0}, "
                                       "{'time': 2, 'pitch': 20}]")
                                    .project;
        const std::vector<CameraKey> keys = smoothKeys(project, {refTo(*project.cameras[0])}).cameras[0]->keys;
        QVERIFY(keys[0].pitch == 0 && keys[2].pitch == 20 && keys[0].curve == KeyCurve::Smooth);
        QVERIFY(keys[1].pitch > 1 && keys[1].pitch <= 10);
    }

    void handsTheLookAndTheFocusFromTargetToTarget() {
        const Program program = tripod(rackFocus);
        const LazyTake& take = *program.cameras[0]->take;
        CHECK_NEAR(forwardOf(take.at(0.5).rotation), Vec3(0, 0, -1), 1e-9);
        CHECK_NEAR(forwardOf(take.at(1.5).rotation), Vec3(-0.6, 0, -0.8), 1e-9);
        CHECK_NEAR(forwardOf(take.at(4).rotation), Vec3(5, 0, -12) / 13, 1e-9);
        for (const auto& [time, metres] : {std::pair(2.0, 5.0), {3.0, 9.0}, {4.0, 13.0}})
            CHECK_NEAR(take.at(time).focusDistance, metres, 1e-9);
    }

    void playsKeysAndTheAimTrackLiveAsTheyWereBaked() {
        const Program program =
            tripod(rackFocus + ", 'keys': [{'time': 0, 'fov': 50, 'roll': 5}, {'time': 3, 'fov': 20, 'screenX': 0.3}]");
        std::string error;
        const runtime::Export game = must(runtime::parseExport(printExport(program), error));
        runtime::LiveCamera camera = must(game.camera("C"));
        for (const runtime::Frame& baked : program.cameras[0]->take->bakeAll().frames) {
            const runtime::Frame live = camera.step({}, {0, 0, -1}, baked.time > 0 ? 1 / 60.0 : 0);
            CHECK_NEAR(live.rotation, baked.rotation, 1e-4);
            CHECK_NEAR(live.fov.vertical, baked.fov.vertical, 1e-6);
        }
    }

    void keepsTheHorizonLevelAndTheSubjectInPlaceThroughABlend() {
        for (const std::string route : {"direct", "around"}) {
            const Program program = blendOf("'curve': 'linear', 'route': '" + route + "'");
            for (const runtime::Frame& frame : program.sequences[0]->take->bakeAll().frames) {
                const double weight = std::clamp((frame.time - 1) / 4, 0.0, 1.0);
                CHECK_NEAR(anglesOf(frame.rotation).roll, 0, 1e-6);
                CHECK_NEAR(must(View::through(frame, {1600, 900}).project({0, 1.5, 0})), Pixel(480 + 480 * weight, 450),
                           0.01);
                if (route == "around")
                    CHECK_NEAR(distance(frame.position, {0, 1.5, 0}), 10 - 8 * weight, 1e-9);
            }
        }
    }

    void blendsByItsCurve() {
        for (const auto& [curve, weight] :
             {std::pair("linear", 0.25), {"in", 0.0625}, {"out", 0.4375}, {"inOut", 0.15625}})
            CHECK_NEAR(blendOf(fmt::format("'curve': '{}'", curve)).sequences[0]->take->at(2).position.x, 2 * weight,
                       1e-9);
    }

    void carriesTheOutgoingCamerasCutThroughABlend() {
        const Program program =
            programOf("'subjects': [{'name': 'S', 'moves': [{'time': 2, 'position': [9, 0, 0]}]}], 'cameras': "
                      "[{'name': 'A', 'subject': 'S', 'body': {'type': 'follow'}}, {'name': 'B', 'body': {'type': "
                      "'fixed', 'position': [0, 3, 9]}}], 'sequences': [{'name': 'Q', 'shots': [{'camera': 'A', "
                      "'duration': 1}, {'camera': 'B', 'duration': 4, 'blend': 4}]}]");
        QVERIFY(program.sequences[0]->take->at(2).cut);
    }

    void keepsAFrameRateThatIsAFraction() {
        const Project project = projectOf("'fps': '24000/1001'");
        QCOMPARE(project.settings->fps, 24000 / 1001.0);
        CHECK_SAYS(printProject(project, {}), "\"24000/1001\"");
        CHECK_SAYS(errorFrom([] { std::ignore = projectOf("'fps': '24/0'"); }), "fps");
    }
};

TEST_SUITE(KeysTest)

} // namespace railwright::test::keysTest

#include "KeysTest.moc"
