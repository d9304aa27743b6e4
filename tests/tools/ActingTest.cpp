#include "core/document/Edits.h"
#include "core/document/History.h"
#include "core/io/export/Export.h"
#include "core/tools/edits/ActingEdits.h"
#include "tests/support/Dialogues.h"
#include "tests/support/Stages.h"
#include <QTemporaryDir>
#include <railwright/Json.h>

namespace railwright::test::actingTest {
namespace {

/// A floor with a table and a low bench, both between A and the far side. B stands off to the right.
constexpr const char* room = "'props': [{'name': 'Floor', 'position': [0, -0.5, 0], 'size': [20, 1, 20]}, {'name': "
                             "'Table', 'position': [0, 0.4, 0], 'size': [3, 0.8, 1]}, "
                             "{'name': 'Bench', 'position': [0, 0.2, -3], 'size': [3, 0.4, 0.5]}], "
                             "'subjects': [{'name': 'A', 'position': [0, 0, 3], 'yaw': 180, 'grounded': true}, "
                             "{'name': 'B', 'position': [6, 0, -5]}], "
                             "'cameras': [{'name': 'C', 'subject': 'A', 'duration': 20, 'body': {'type': 'follow'}}]";

Program after(const Edit& edit, const Program& program) {
    return recompile(edit.project, program);
}

/// The metres on the ground from a point to a prop.
double gapTo(const Prop& prop, Vec3 point) {
    return std::hypot(std::max(std::abs(point.x - prop.position.x) - prop.size.x / 2, 0.0),
                      std::max(std::abs(point.z - prop.position.z) - prop.size.z / 2, 0.0));
}

std::string mannequin(const std::string& name, const std::string& more) {
    return "{'name': '" + name + "', 'model': {'path': '" + sampleFile("mannequin.glb") + "'}, " + more + "}";
}

/// The way that a mannequin's head has been turned from its pose in the clips.
double headYawOf(const BuiltSubject& subject, double time) {
    const Skeleton& skeleton = subject.character->asset->skeleton;
    const NodeSolver head(skeleton, std::array{must(skeleton.nodeNamed("Head"))});
    const Vec3 face =
        subject.body.placementAt(time).rotation * head.solve(skeleton, subject.body.animated->animation(time))[0].z;
    return yawOf(unit(face));
}

} // namespace

class ActingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void walksRoundFurnitureToItsMarkWithoutAJump() {
        const Program start = programOf(room);
        const Program program = after(walkTo(start, start.subjects[0]->source->id, 1, {0, 0, -5}, false), start);
        const BuiltSubject& walker = *program.subjects[0];
        QCOMPARE(program.cameras.size(), 1U);
        CHECK_NEAR(walker.poseAt(0.9).position, Vec3({0, 0, 3}), 1e-9);
        CHECK_NEAR(walker.poseAt(15).position, Vec3({0, 0, -5}), 1e-3);
        QVERIFY(program.rails[0]->tables.length < 11);
        for (int frame = 1; frame < 900; ++frame) {
            const runtime::SubjectPose now = walker.poseAt(frame / 60.0);
            const runtime::SubjectPose before = walker.poseAt((frame - 1) / 60.0);
            QVERIFY(gapTo(*program.project.props[1], now.position) > 0.29 &&
                    gapTo(*program.project.props[2], now.position) > 0.2);
            QVERIFY(distance(now.position, before.position) < 0.03 &&
                    std::abs(std::remainder(now.yaw - before.yaw, 360)) < 7);
            QVERIFY(!program.takeNamed("C")->at(frame / 60.0).cut);
        }
    }

    void goesStraightUpAndDownASlope() {
        const QTemporaryDir folder;
        const QString ramp = folder.filePath("ramp.obj");
        for (const double gradient : {0.3, 0.6, 0.8, -0.6}) {
            write(ramp, QString("v -9 %1 9\nv 9 %1 9\nv 9 %2 -9\nv -9 %2 -9\nf 1 2 3 4\n")
                            .arg(-9 * gradient)
                            .arg(9 * gradient)
                            .toStdString());
            const Program start = programOf("'levels': [{'path': '" + ramp.toStdString() +
                                            "'}], 'subjects': [{'name': 'A', 'grounded': true}]");
            const Vec3 mark{1, 7 * gradient, -7};
            const Program program = after(walkTo(start, start.subjects[0]->source->id, 0, mark, false), start);
            CHECK_NEAR(program.rails[0]->tables.length, length(mark), 1e-3);
        }
    }

    void saysSoWhenThereIsNoWay() {
        Project project = projectOf(room);
        append(project, Prop{{.name = "Wall"}, {}, {0, 2, -4}, {30, 4, 0.2}});
        const Program program = compile(project);
        CHECK_SAYS(errorFrom([&] { std::ignore = walkTo(program, project.subjects[0]->id, 0, {0, 0, -6}, false); }),
                   "no way to walk there");
    }

    void aSecondThoughtReplacesTheWalkAndWhatFollowsJoinsUp() {
        Program program = programOf(room);
        const Id actor = program.subjects[0]->source->id;
        program = after(walkTo(program, actor, 0, {3, 0, 3}, false), program);
        program = after(faceNearest(program, {{Kind::Subject, actor}}, 0), program);
        program = after(walkTo(program, actor, 12, {-4, 0, 5}, false), program);
        program = after(walkTo(program, actor, 0, {6, 0, 2}, false), program);
        const BuiltSubject& walker = *program.subjects[0];
        QCOMPARE(program.rails.size(), 2U);
        CHECK_NEAR(walker.poseAt(11).position, Vec3({6, 0, 2}), 1e-3);
        CHECK_NEAR(heading(walker.poseAt(11).yaw), Vec3({0, 0, -1}), 1e-3);
        CHECK_NEAR(walker.poseAt(40).position, Vec3({-4, 0, 5}), 1e-3);
        QCOMPARE(walker.jumpsBy(40), 0U);
    }

    void aWalkFollowsItsStartAndATurnFollowsItsWalk() {
        const Program start = programOf(room);
        const Ref actor = refTo(*start.project.subjects[0]);
        Program program = after(walkTo(start, actor.id, 1, {6, 0, 3}, false), start);
        program = after(faceNearest(program, {actor}, 1), program);
        History history(retimeMove(program, {Kind::Move, actor.id, 0}, 3).project);
        history.apply(setValue(history.project(), {actor}, "position", Vec3{2, 0, 5}));
        const Shared<BuiltSubject> walker = compile(history.project()).subjects[0];
        CHECK_NEAR(walker->poseAt(1).position, Vec3({2, 0, 5}), 1e-9);
        QCOMPARE(walker->jumpsBy(9), 0U);
        CHECK_NEAR(walker->poseAt(3).position, Vec3({6, 0, 3}), 1e-3);
        CHECK_NEAR(heading(walker->poseAt(3.7).yaw), Vec3({0, 0, -1}), 1e-3);
    }

    void turnsAndLaterWalksWaitForAWalkToEnd() {
        const Program program = programOf(
            "'rails': [{'name': 'Out', 'duration': 5, 'points': [{'position': [0, 0, 0]}, {'position': [0, 0, -10]}]}, "
            "{'name': 'On', 'duration': 2, 'points': [{'position': [0, 0, -10]}, {'position': [4, 0, -10]}]}], "
            "'subjects': [{'name': 'B'}, {'name': 'A', 'rail': 'Out', 'moves': [{'time': 1, 'faces': 'B', 'turn': 1}, "
            "{'time': 2, 'faces': 'B', 'turn': 1}, "
            "{'time': 3, 'rail': 'On', 'turn': 1}, {'time': 9, 'position': [4, 0.4, -10], 'yaw': -90}]}]");
        const BuiltSubject& walker = *program.subjects[1];
        CHECK_NEAR(walker.poseAt(4).position, Vec3({0, 0, -8}), 1e-6);
        CHECK_NEAR(walker.poseAt(6).position, Vec3({2, 0, -10}), 1e-6);
        QCOMPARE(walker.jumpsBy(8), 0U);
        QCOMPARE(walker.jumpsBy(9), 1U);
    }

    void aNewWalkInOneSceneLeavesTheProjectsOwn() {
        const Program start = programOf(room);
        const Id actor = start.subjects[0]->source->id;
        History history(walkTo(start, actor, 0, {6, 0, 3}, false).project);
        history.apply(add(history.project(), Sequence{{.name = "Q"}}));
        const Id scene = history.project().sequences[0]->id;
        history.setScene(scene);
        history.apply(walkTo(compile(history.project()), actor, 0, {-6, 0, 3}, false));
        const Program program = compile(history.stored());
        CHECK_NEAR(program.subjects[0]->poseAt(20).position.x, 6, 1e-3);
        CHECK_NEAR(program.stageOf(scene).subjects[0]->poseAt(20).position.x, -6, 1e-3);
    }

    void goesOnFacingSomeoneWhoIsMovedAndSoDoesTheGame() {
        Program program = programOf(room);
        program =
            after(turnToFace(program, program.subjects[0]->source->id, program.subjects[1]->source->id, 2), program);
        program =
            after(setValue(program.project, {refTo(*program.project.subjects[1])}, "position", Vec3{5, 0, 3}), program);
        CHECK_NEAR(heading(program.subjects[0]->poseAt(2).yaw), Vec3({0, 0, 1}), 1e-9);
        CHECK_NEAR(heading(program.subjects[0]->poseAt(2.35).yaw), unit(Vec3({1, 0, 1})), 1e-9);
        CHECK_NEAR(heading(program.subjects[0]->poseAt(3).yaw), Vec3({1, 0, 0}), 1e-9);
        std::string error;
        const runtime::Export exported = must(runtime::parseExport(printExport(program), error));
        for (const double time : {1.0, 2.2, 2.35, 3.0})
            CHECK_NEAR(must(exported.placeOf(*exported.subject("A"), time)).forward,
                       heading(program.subjects[0]->poseAt(time).yaw), 1e-6);
        CHECK_SAYS(after(remove(program.project, {refTo(*program.project.subjects[1])}), program).subjects[0]->problem,
                   "who is not there");
    }

    void walksAnywhereInRealLevels() {
        if (realStages().empty())
            QSKIP("The real levels are absent.");
        for (const RealStage& stage : realStages()) {
            for (unsigned seed = 0; seed < seedCount(3); ++seed) {
                SeededRandom random(seed);
                const Program known = recompile(walkOn(stage, 1.4, random), stage.level);
                const BuiltSubject& guide = *known.subjects[0];
                const Vec3 goal = guide.poseAt(6).position;
                Project project =
                    setValue(known.project, {refTo(*guide.source)}, "position", guide.poseAt(0).position).project;
                project = setValue(project, {refTo(*guide.source)}, "rail", "").project;
                const Program standing = recompile(project, known);
                const Program walking = after(walkTo(standing, guide.source->id, 0, goal, false), standing);
                const BuiltSubject& walker = *walking.subjects[0];
                CHECK_NEAR(walker.poseAt(100).position, goal, 0.65);
                for (int tenth = 0; tenth < 150; ++tenth)
                    QVERIFY2(stage.world().clearanceAt(walker.poseAt(tenth / 10.0).position + worldUp * 1.2, 1) > 0.15,
                             qPrintable(asText(stage.name) + QString::number(seed)));
            }
        }
    }

    void aListenerTurnsItsHeadToTheSpeaker() {
        const Program program =
            programOf("'subjects': [" + mannequin("A", "'yaw': 0") +
                      ", {'name': 'B', 'position': [-2, 0, -2]}, {'name': 'C', 'position': [9, 0, 0]}, " +
                      mannequin("D", "'position': [0, 0, 2], 'turnsHead': false") +
                      "], 'sequences': [{'name': 'Q', 'cues': [{'subject': 'B', 'duration': 1}, {'subject': 'B', "
                      "'text': 'Here.', 'duration': 2}, {'subject': 'C', 'text': 'No, here.', 'duration': 2}]}]");
        const Program& stage = program.stageOf(program.project.sequences[0]->id);
        const auto turnedBy = [&](std::size_t who, double time) {
            return std::remainder(headYawOf(*stage.subjects[who], time) - headYawOf(*program.subjects[who], time), 360);
        };
        CHECK_NEAR(turnedBy(0, 0.9), 0, 1e-6);
        CHECK_NEAR(turnedBy(0, 2), 45, 0.5);
        CHECK_NEAR(turnedBy(0, 4), -55, 0.5);
        CHECK_NEAR(turnedBy(0, 9), 0, 1e-6);
        CHECK_NEAR(turnedBy(3, 2), 0, 1e-6);
        for (int frame = 0; frame < 540; ++frame)
            CHECK_NEAR(turnedBy(0, frame / 60.0), turnedBy(0, (frame + 1) / 60.0), 5.1);
    }

    void aFourLeggedBodyLiesAlongTheSlope() {
        const QTemporaryDir folder;
        write(folder.filePath("ramp.obj"), "v -9 -3 9\nv 9 -3 9\nv 9 3 -9\nv -9 3 -9\nf 1 2 3 4\n");
        write(folder.filePath("dog.obj"), "v -0.2 0 -0.6\nv 0.2 0 0.6\nv 0 0.5 0.5\nf 1 2 3\n");
        const std::string dog =
            "'grounded': true, 'height': 0.5, 'model': {'path': '" + folder.filePath("dog.obj").toStdString() + "'}";
        const Program program = programOf(
            "'levels': [{'path': '" + folder.filePath("ramp.obj").toStdString() +
            "'}], 'rails': [{'name': 'Down', 'points': [{'position': [0, 2, -6]}, {'position': [0, -2, 6]}]}], "
            "'subjects': [{'name': 'Up', " +
            dog + "}, {'name': 'Down', 'rail': 'Down', " + dog + "}, {'name': 'Across', 'yaw': 90, " + dog + "}, " +
            mannequin("Man", "'grounded': true") + "]");
        const auto noseOf = [&](std::size_t who) {
            return program.subjects[who]->body.placementAt(1.5).rotation * Vec3{0, 0, 1};
        };
        CHECK_NEAR(noseOf(0), unit(Vec3({0, 1, -3})), 1e-4);
        CHECK_NEAR(noseOf(1), unit(Vec3({0, -1, 3})), 1e-4);
        CHECK_NEAR(noseOf(2), Vec3({-1, 0, 0}), 1e-4);
        CHECK_NEAR(noseOf(3), Vec3({0, 0, -1}), 1e-9);
    }

    void aClipHasASpeedAndAStart() {
        const Program program = programOf(
            "'subjects': [" +
            mannequin("A", "'clips': [{'name': 'Walk', 'time': 1, 'speed': 0.5, 'start': 0.25, 'blend': 0}]") + "]");
        const ClipMix::Layer layer = program.subjects[0]->body.animated->animation(1.5).layers.back();
        CHECK_NEAR(layer.time, 0.5, 1e-9);
        CHECK_NEAR(program.subjects[0]->clips[0].duration, 2 * (layer.clip->duration - 0.25), 1e-9);
    }
};

TEST_SUITE(ActingTest)

} // namespace railwright::test::actingTest

#include "ActingTest.moc"
