#include "core/bake/cast/Character.h"
#include "core/check/Check.h"
#include "core/io/export/Export.h"
#include "core/io/level/LevelFile.h"
#include "core/runtime/railwright/Json.h"
#include "tests/support/GltfBuilder.h"
#include "tests/support/Support.h"

#include "core/document/Values.h"
#include <fmt/format.h>

namespace railwright::test::castTest {
namespace {

const std::string mannequin = "'height': 1.75, 'aimHeight': 1.6, 'model': {'path': '" + sampleFile("mannequin.glb") +
                              "'}, 'gaits': {'idle': 'Idle', 'walk': 'Walk', 'run': 'Run'}";

std::string straightAt(double speed) {
    return fmt::format("'rails': [{{'name': 'Line', 'duration': 6, 'points': [{{'position': [0, 0, 0]}}, {{'position': "
                       "[{}, 0, 0]}}]}}],",
                       6 * speed);
}

std::vector<Finding> findingsOf(const Program& program, Rule rule) {
    std::vector<Finding> findings = check(program).findings;
    std::erase_if(findings, [&](const Finding& finding) { return finding.rule != rule; });
    return findings;
}

/// A level whose one square, "Door", stands 5 m ahead and slides from x = 0 to x = 8 in 4 s.
Program slidingDoor(GltfBuilder& file, const std::string& levelFields, const std::string& projectFields) {
    return file.program("'meshes': [{'primitives': [{" + file.square() +
                            "}]}], 'nodes': [{'name': 'Door', 'mesh': 0, 'translation': [0, 1, -5]}], 'animations': "
                            "[{'samplers': [{'input': " +
                            file.floats({0, 4}, "SCALAR") + ", 'output': " + file.floats({0, 1, -5, 8, 1, -5}, "VEC3") +
                            "}], 'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}]",
                        ", " + levelFields, ", " + projectFields);
}

} // namespace

class CastTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void guessesGaitsFromClipNames() {
        Skeleton skeleton;
        for (const char* name :
             {"Walking_Backwards", "Armature|RunFast", "Sidewalk", "Walking_A", "Unarmed_Idle", "Idle"})
            skeleton.clips.push_back({name});
        QCOMPARE(guessGaits(skeleton), (GaitNames{"Idle", "Walking_A", "Armature|RunFast"}));
    }

    void measuresAModelThatIsDroppedIn() {
        const Subject subject = withModel({}, "m.glb", readLevel(sampleFile("mannequin.glb")));
        CHECK_NEAR(subject.height, 0.92 + 0.14 + 0.43 + 0.29,
                   0.01); // The sum of the offsets in poses.py, to the hat's top.
        CHECK_NEAR(subject.aimHeight, 1.66, 0.06);
        QCOMPARE(subject.gaits, (GaitNames{"Idle", "Walk", "Run"}));
    }

    void scalesASubjectsHeightsWithItsModel() {
        const Project project = projectOf("'subjects': [{'name': 'S', " + mannequin + "}]");
        const Project halved = setValue(project, {refTo(*project.subjects[0])}, "model.scale", 0.5).project;
        QCOMPARE(halved.subjects[0]->height, 0.875);
        QCOMPARE(halved.subjects[0]->aimHeight, 0.8);
    }

    void keepsAPlantedFootStillAtAnySpeed() {
        for (const double speed : {0.7, 1.2, 2.2, 3.7, 6.0}) {
            const Program program =
                programOf(straightAt(speed) + "'subjects': [{'name': 'S', 'rail': 'Line', 'aimBone': 'LeftFoot', " +
                          mannequin + "}]");
            std::vector<double> slides;
            for (int step = 240; step < 1200; ++step) {
                const auto ankleAt = [&](int at) { return aimPoint(program.subjects[0]->poseAt(at / 240.0)); };
                if (ankleAt(step).y < 0.09)
                    slides.push_back(240 * std::abs(ankleAt(step + 1).x - ankleAt(step).x));
            }
            QVERIFY(slides.size() > 150);
            std::ranges::sort(slides);
            CHECK_NEAR(slides[slides.size() / 2], 0, 0.08 * speed);
        }
    }

    void fadesAClipInAndOutWithinItsSpan() {
        const auto elbowHeight = [](const std::string& clips, double time) {
            return programOf("'subjects': [{'name': 'S', 'aimBone': 'RightForearm', " + mannequin + ", 'clips': [" +
                             clips + "]}]")
                .subjects[0]
                ->poseAt(time)
                .aimHeight;
        };
        const std::string wave = "{'name': 'Wave', 'time': 1, 'duration': 3, 'blend': 0.5, 'loop': true}";
        for (const double time : {0.5, 1.0, 4.0, 5.0})
            CHECK_NEAR(elbowHeight(wave, time), elbowHeight("", time), 1e-9);
        const double raised = 0.912 + 0.14 + 0.33 - 0.29 * std::cos(radians(70)) * std::cos(radians(15));
        CHECK_NEAR(elbowHeight(wave, 3.4), raised, 0.01);
        QVERIFY(elbowHeight(wave, 1.25) > elbowHeight("", 1.25) + 0.03 && elbowHeight(wave, 1.25) < raised - 0.03);
    }

    void namesAClipOrABoneThatTheModelLacks() {
        CHECK_SAYS(programOf("'subjects': [{'name': 'S', " + mannequin + ", 'clips': [{'name': 'Dance', 'time': 0}]}]")
                       .subjects[0]
                       ->problem,
                   "no clip called \"Dance\". It has Idle, Walk");
        CHECK_SAYS(programOf("'subjects': [{'name': 'S', 'aimBone': 'Tail', " + mannequin + "}]").subjects[0]->problem,
                   "no node called \"Tail\"");
    }

    void keepsItsHeadingInALift() {
        const Program program = programOf(
            "'rails': [{'name': 'Way', 'duration': 9, 'points': [{'position': [0, 0, 6]}, {'position': [0, 0, 0]}, "
            "{'position': [0, -7, 0]}, {'position': [0, -7, -6]}]}], 'subjects': [{'name': 'S', 'rail': 'Way'}]");
        for (int frame = 0; frame <= 540; ++frame)
            CHECK_NEAR(heading(program.subjects[0]->poseAt(frame / 60.0).yaw), Vec3(0, 0, -1), 1e-6);
    }

    void standsOnTheFloorWhenGrounded() {
        const Program program = programOf(
            straightAt(1) +
            "'props': [{'name': 'Floor', 'position': [0, -1, 0], 'size': [20, 1, 9]}, {'name': 'Step', 'position': [4, "
            "0, 0], 'size': [2, 0.6, 2]}], 'subjects': [{'name': 'S', 'rail': 'Line', 'grounded': true}]");
        CHECK_NEAR(program.subjects[0]->poseAt(1).position, Vec3(1, -0.5, 0), 1e-4);
        CHECK_NEAR(program.subjects[0]->poseAt(4).position, Vec3(4, 0.3, 0), 1e-4);
        // The step is 0.8 m high, and is climbed in no less than 0.2 s.
        for (int frame = 0; frame < 400; ++frame)
            CHECK_NEAR(program.subjects[0]->poseAt(frame / 100.0).position.y,
                       program.subjects[0]->poseAt((frame + 1) / 100.0).position.y, 0.04);
    }

    void startsAFollowingCameraAfreshAtEachMove() {
        const Program program =
            programOf(straightAt(2) +
                      "'subjects': [{'name': 'S', 'moves': [{'time': 3, 'rail': 'Line'}, {'time': 1, 'position': [0, "
                      "0, 50], 'yaw': 90}]}], 'cameras': [{'name': 'C', 'subject': 'S', 'body': {'type': 'spring'}}]");
        const LazyTake& take = *program.cameras[0]->take;
        QCOMPARE(take.duration(), 9);
        QCOMPARE(std::ranges::count(take.bakeAll().frames, true, &runtime::Frame::cut), 2);
        QVERIFY(take.at(1).cut && take.at(3).cut);
        CHECK_NEAR(take.at(1).position, Vec3(5, 2.5, 50), 1e-9);
        CHECK_NEAR(program.subjects[0]->poseAt(4).position, Vec3(2, 0, 0), 1e-4);
    }

    void collidesWithAndClipsOnlyASolidSubject() {
        for (const bool solid : {false, true}) {
            const Program program = programOf(
                fmt::format("'subjects': [{{'name': 'S'}}, {{'name': 'Truck', 'position': [0, 0, 5], 'height': 4, "
                            "'solid': {}}}],",
                            solid) +
                "'cameras': [{'name': 'Chase', 'subject': 'S', 'body': {'type': 'follow', 'height': 1.5}, 'collision': "
                "{'mode': 'snap'}}, {'name': 'Inside', 'body': {'type': 'fixed', 'position': [0, 2, 5]}}]");
            QCOMPARE(program.cameras[0]->take->at(0).position.z < 4.5, solid);
            QCOMPARE(findingsOf(program, Rule::Clipping).size(), solid ? 1U : 0U);
        }
    }

    void reportsOneActorHidingAnother() {
        const auto withFrontAt = [](const std::string& position) {
            return findingsOf(programOf("'subjects': [{'name': 'Back', " + mannequin +
                                        "}, {'name': 'Front', 'position': " + position + ", " + mannequin +
                                        "}], 'cameras': [{'name': 'C', 'subject': 'Back', 'body': {'type': 'fixed', "
                                        "'position': [0, 1.6, -3]}}]"),
                              Rule::SubjectHidden);
        };
        QCOMPARE(withFrontAt("[0, 0, -1.5]").size(), 1U);
        CHECK_SAYS(withFrontAt("[0, 0, -1.5]")[0].message, "hidden behind \"Front\"");
        QCOMPARE(withFrontAt("[0.5, 0, -1.5]").size(), 0U);
    }

    void judgesTheHeadFirst() {
        const std::vector<Finding> findings = findingsOf(
            programOf(
                "'props': [{'name': 'Lamp', 'position': [0, 1.65, -0.5], 'size': [0.5, 0.4, 0.1]}], 'subjects': "
                "[{'name': 'S', " +
                mannequin +
                "}], 'cameras': [{'name': 'C', 'subject': 'S', 'body': {'type': 'fixed', 'position': [0, 1.6, -4]}}]"),
            Rule::SubjectHidden);
        QCOMPARE(findings.size(), 1U);
        CHECK_SAYS(findings[0].message, "The head of \"S\" is hidden behind \"Lamp\"");
    }

    void playsALevelsClipForSightAndTheRules() {
        GltfBuilder file;
        const Program program = slidingDoor(
            file, "'animation': '0', 'loop': false",
            "'cameras': [{'name': 'C', 'duration': 6, 'body': {'type': 'fixed', 'position': [5, 1, -4.95]}}]");
        for (const auto& [time, x] : {std::pair(0.0, 0.0), {1.5, 3.0}, {9.0, 8.0}}) {
            QVERIFY(program.scene.at(time).hides({x + 0.9, 1, 0}, {x + 0.9, 1, -9}));
            QVERIFY(!program.scene.at(time).sweep({x + 1.2, 1, 0}, {x + 1.2, 1, -9}, 0.1));
        }
        // The door's edges are 1 m from its middle, and at 5 cm the view reaches 5 cm to each side.
        const std::vector<Finding> clips = findingsOf(program, Rule::Clipping);
        QCOMPARE(clips.size(), 1U);
        CHECK_NEAR(clips[0].start, (4 - 0.051) / 2, 0.02);
        CHECK_NEAR(clips[0].end, (6 + 0.051) / 2, 0.02);
    }

    void goesWithANodeOfTheLevel() {
        GltfBuilder file;
        const Program program =
            slidingDoor(file, "'animation': '0'",
                        "'subjects': [{'name': 'S', 'node': 'Door'}, {'name': 'Lost', 'node': 'Gate'}], 'cameras': "
                        "[{'name': 'C', 'subject': 'S', 'body': {'type': 'follow'}}]");
        CHECK_NEAR(program.subjects[0]->poseAt(5).position, Vec3(2, 1, -5), 1e-6);
        QCOMPARE(program.cameras[0]->take->duration(), 4);
        CHECK_SAYS(program.subjects[1]->problem, "no level has a node called \"Gate\"");
    }

    void exportsEnoughForAGameToStageTheScene() {
        const Program program =
            programOf("'export': {'engine': 'unreal'}," + straightAt(2) +
                      "'subjects': [{'name': 'S', 'position': [1, 2, 3], " + mannequin +
                      ", 'moves': [{'time': 2, 'rail': 'Line'}], 'clips': [{'name': 'Nod', 'time': 1}]}],"
                      "'cameras': [{'name': 'C', 'body': {'type': 'fixed', 'position': [0, 0, 9]}, 'lens': {'fStop': "
                      "2, 'focus': 4}}],"
                      "'sequences': [{'name': 'Q', 'shots': [{'camera': 'C', 'duration': 1}, {'camera': 'C', "
                      "'duration': 2, 'blend': 0.5}], 'audio': [{'path': '/sounds/line.wav', 'time': 0.25}]}]");
        std::string error;
        const runtime::Export game = must(runtime::parseExport(printExport(program), error));
        const runtime::ExportedSubject& actor = game.subjects.at(0);
        CHECK_NEAR(must(game.placeOf(actor, 1)).position, Vec3(100, 300, 200), 1e-6);
        CHECK_NEAR(must(game.placeOf(actor, 3)).position, Vec3(200, 0, 0), 0.01);
        CHECK_NEAR(must(game.placeOf(actor, 3)).forward, Vec3(1, 0, 0), 1e-6);
        QCOMPARE(actor.model, "mannequin.glb");
        CHECK_NEAR(actor.clips.at(0).duration, 1.2, 1e-6);
        const runtime::ExportedTake& take = game.takes.at(1);
        QCOMPARE(std::tuple(take.shots.at(1).start, take.shots[1].duration, take.shots[1].blend),
                 std::tuple(1.0, 2.0, 0.5));
        QCOMPARE(std::pair(take.audio.at(0).path, take.audio[0].time), std::pair(std::string("line.wav"), 0.25));
        QCOMPARE(std::pair(take.frameAt(1).focusDistance, take.frameAt(1).fStop), std::pair(400.0, 2.0));
    }
};

TEST_SUITE(CastTest)

} // namespace railwright::test::castTest

#include "CastTest.moc"
