// The character that Drive moves, and the cameras that the Add menu starts a game with.

#include "core/bake/CharacterController.h"
#include "core/check/Check.h"
#include "core/document/Values.h"
#include "core/io/project/ProjectFile.h"
#include "core/tools/edits/GameplayCameras.h"
#include "core/tools/edits/KeepRecording.h"
#include "tests/support/SeededPlayer.h"

#include <fmt/format.h>

namespace railwright::test::playerTest {
namespace {

constexpr double tick = 1.0 / 60;
const std::string island = "'props': [{'name': 'Island', 'position': [0, -0.5, 0], 'size': [6, 1, 6]}]";

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void runsAndJumpsAsItsMovementSays() {
        const SceneSnapshot open;
        for (const int jumps : {1, 2}) {
            CharacterController character({}, open, {.speed = 4.2, .jumpHeight = 0.98, .jumps = jumps, .gravity = 25});
            double highest = 0;
            // Each jump peaks after sqrt(2 x 0.98 / 25) = 0.28 s, which is 17 frames.
            for (int frame = 0; frame < 120; ++frame) {
                character.step(open,
                               {.running = true, .jumping = frame % 17 == 0 && frame < 30, .direction = Vec3{1, 0, 0}},
                               tick);
                highest = std::max(highest, character.pose().position.y);
            }
            CHECK_NEAR(highest, 0.98 * jumps, 0.02);
            CHECK_NEAR(character.pose().position, Vec3(4.2 * (2 - 1.0 / 6), 0, 0), 0.04);
        }
        CharacterController earthbound({}, open, {.jumpHeight = 0});
        earthbound.step(open, {.jumping = true}, tick);
        QCOMPARE(earthbound.pose().position.y, 0);
    }

    void fallsOffAnEdgeUntilItIsLost() {
        const Program level = programOf(island);
        CharacterController character({}, level.scenery->still());
        int falling = 0;
        for (int frame = 0; frame < 600 && !character.isLost(); ++frame) {
            character.step(level.scenery->still(), {.direction = Vec3{1, 0, 0}}, tick);
            falling += character.pose().position.x > 3 ? 1 : 0;
        }
        CHECK_NEAR(falling * tick, std::sqrt(2 * 60 / 14.0), 0.05);
    }

    void fitsAGapAndAStepByItsMovement() {
        const Program level =
            programOf("'props': [{'name': 'L', 'position': [3, 1, -2.25], 'size': [1, 2, 4]}, {'name': 'R', "
                      "'position': [3, 1, 2.25], "
                      "'size': [1, 2, 4]}, {'name': 'Step', 'position': [8, 0.35, 0], 'size': [4, 0.7, 9]}]");
        const auto reach = [&](const Movement& movement) {
            CharacterController character({}, level.scenery->still(), movement);
            for (int frame = 0; frame < 130; ++frame)
                character.step(level.scenery->still(), {.direction = Vec3{1, 0, 0}}, tick);
            return character.pose().position.x;
        };
        QVERIFY(reach({}) < 2.5);
        CHECK_NEAR(reach({.radius = 0.2}), 5.8, 0.05);
        QVERIFY(reach({.radius = 0.2, .stepHeight = 0.8}) > 7);
    }

    void keepsAimLockAndRespawnsWithARun() {
        Project project = projectOf("'subjects': [{'name': 'Hero'}, {'name': 'Foe', 'position': [-9, 0, 0]}]");
        append(project, cameraFor(Genre::ThirdPerson, *project.subjects[0]));
        RecordedMotion run{project.subjects[0]->id, 60};
        for (int frame = 0; frame <= 300; ++frame)
            run.poses.push_back({{frame < 240 ? frame / 100.0 : 0, 0, 0}});
        run.actions = {{0.5, -1}, {2, 0, "Foe"}, {4, 0, "", true}};
        const Program kept = compile(parseProject(printProject(keepRecording(project, run).project, {}), {}));
        const LazyTake& take = *kept.cameras[0]->take;
        CHECK_NEAR(take.at(1.9).fov.vertical, 45, 0.001);
        QVERIFY(take.at(1.9).position.x < 1.14 - 0.65);
        CHECK_NEAR(anglesOf(take.at(3.9).rotation).yaw, 90, 0.1);
        QVERIFY(take.at(4).cut);
        CHECK_NEAR(anglesOf(take.at(4).rotation).yaw, 0, 0.1);

        const Ref hero = refTo(*kept.project.subjects[0]);
        const Program staged = compile(setValue(kept.project, {hero}, "run", std::string()).project);
        QCOMPARE(staged.cameras[0]->take->at(1).fov.vertical, 60);
    }

    void keepsABoundPictureOnANewAxisAndClearsABoundNearPlane() {
        Project project = projectOf("'subjects': [{'name': 'Hero'}]");
        Camera camera = cameraFor(Genre::ThirdPerson, *project.subjects[0]);
        camera.bindings.push_back({"lens.near", "aim", {{0, 0.1}, {1, 0.5}}});
        const Ref ref = append(project, camera);
        const Program turned = compile(setValue(project, {ref}, "lens.fovAxis", std::string("horizontal")).project);
        QVERIFY(turned.cameras[0]->source->lens.fovAxis == runtime::FovAxis::Horizontal);
        CHECK_NEAR(turned.cameras[0]->take->at(0).fov.vertical, 60, 1e-4);
        const double slope = std::tan(radians(30));
        CHECK_NEAR(turned.cameras[0]->nearRadius(), 0.5 * std::hypot(1.0, slope, slope * 16 / 9), 1e-5);
    }

    void blamesAnOrbitForItsOwnJoltsButNotForAiming() {
        Project project = projectOf("'subjects': [{'name': 'Hero'}]");
        append(project, cameraFor(Genre::ThirdPerson, *project.subjects[0]));
        RecordedMotion run{project.subjects[0]->id, 60, std::vector<runtime::SubjectPose>(240)};
        run.actions = {{1, 1}, {3}};
        const Program aimed = compile(project, {}, {}, share(run));
        CHECK_NEAR(aimed.cameras[0]->take->at(2).fov.vertical, 45, 0.01);
        for (const Finding& finding : check(aimed).findings)
            QFAIL(finding.message.c_str());

        const Report snapped = check(programOf(
            "'rails': [{'name': 'R', 'duration': 6, 'points': [{'position': [0, 0, 0]}, {'position': [0, 0, -12]}]}], "
            "'props': [{'name': 'Roof', 'position': [0, 2.1, -15], 'size': [9, 0.2, 28]}], 'subjects': [{'name': "
            "'Hero', 'rail': 'R'}], 'cameras': [{'name': 'C', 'subject': 'Hero', 'body': {'type': 'orbit'}, "
            "'collision': {'mode': 'snap'}}]"));
        QVERIFY(std::ranges::count(snapped.findings, Rule::Jerk, &Finding::rule) > 0);
    }

    void showsThePlayerWithEachStartingCamera() {
        for (const double height : {0.6, 1.8, 4.0}) {
            for (const Genre genre :
                 {Genre::ThirdPerson, Genre::Platformer, Genre::Vehicle, Genre::TopDown, Genre::FirstPerson}) {
                Project project = projectOf(fmt::format(
                    "'subjects': [{{'name': 'Hero', 'height': {}, 'aimHeight': {}}}]", height, height * 0.83));
                append(project, cameraFor(genre, *project.subjects[0]));
                project = parseProject(printProject(project, {}), {});
                SeededRandom random(5);
                const Program played =
                    compile(project, {}, {}, share(seededPlay({}, *project.subjects[0], {}, 10, random)));
                QCOMPARE(played.cameras[0]->problem, "");
                for (const Finding& finding : check(played).findings)
                    QVERIFY2(!finding.isError(), (project.cameras[0]->name + ": " + finding.message).c_str());
            }
        }
    }
};

TEST_SUITE(PlayerTest)

} // namespace railwright::test::playerTest

#include "PlayerTest.moc"
