// Where subjects stand in levels that are not flat, or that move.

#include "core/document/Values.h"
#include "core/tools/edits/KeepRecording.h"
#include "tests/support/GltfBuilder.h"

namespace railwright::test::footingTest {

namespace {

/// A level of horizontal squares, 2 m wide before their nodes' scale, with these nodes and animations.
Program squares(GltfBuilder& file, const std::string& nodesAndAnimations, const std::string& levelFields,
                const std::string& projectFields) {
    const std::string positions = file.floats({-1, 0, 1, 1, 0, 1, -1, 0, -1, 1, 0, -1}, "VEC3");
    return file.program("'meshes': [{'primitives': [{'mode': 5, 'attributes': {'POSITION': " + positions +
                            "}}]}], 'scenes': [{'nodes': [0, 1]}], " + nodesAndAnimations,
                        levelFields, projectFields);
}

/// A clip that takes a node straight from one place to another.
std::string clip(GltfBuilder& file, const std::string& name, int node, float seconds, const std::vector<float>& ends) {
    const std::string times = file.floats({0, seconds}, "SCALAR");
    return "{'name': '" + name + "', 'samplers': [{'input': " + times + ", 'output': " + file.floats(ends, "VEC3") +
           "}], 'channels': [{'sampler': 0, 'target': {'node': " + std::to_string(node) + ", 'path': 'translation'}}]}";
}

} // namespace

class FootingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void runsOverACrestThatItsRailGoesThrough() {
        const QTemporaryDir folder;
        // A ridge that is 4 m high at x = 0 and ends at x = ±10, over a plain that goes on underneath it.
        write(folder.filePath("hill.obj"), "v -30 0 5\nv 30 0 5\nv 30 0 -5\nv -30 0 -5\nv -10 0 5\nv 0 4 5\nv 0 4 -5\n"
                                           "v -10 0 -5\nv 10 0 5\nv 10 0 -5\nf 1 2 3 4\nf 5 6 7 8\nf 6 9 10 7\n");
        const Program program = programOf(
            "'levels': [{'path': '" + folder.filePath("hill.obj").toStdString() +
            "'}], 'rails': [{'name': 'R', 'duration': 5, 'points': [{'position': [-20, 0, 0]}, {'position': [20, 0, "
            "0]}]}], 'subjects': [{'name': 'Fox', 'rail': 'R', 'height': 0.8, 'grounded': true}]");
        for (int step = 100; step >= 0; --step) {
            const Vec3 feet = program.subjects[0]->poseAt(step * 0.05).position;
            CHECK_NEAR(feet.y, std::max(4 - 0.4 * std::abs(feet.x), 0.0), 0.1);
        }
    }

    void ridesADeckUpAndDownPastOtherFloors() {
        for (const float end : {3.0F, -12.0F}) {
            GltfBuilder file;
            // The second square is the ground under a rising deck, or else the roof of a lift that goes down.
            const std::string nodes =
                end > 0 ? "[{'mesh': 0}, {'mesh': 0, 'translation': [0, -0.01, 0]}]"
                        : "[{'mesh': 0, 'children': [2]}, {}, {'mesh': 0, 'translation': [0, 2.4, 0]}]";
            const Program program = squares(
                file, "'nodes': " + nodes + ", 'animations': [" + clip(file, "Go", 0, 4, {0, 0, 0, 0, end, 0}) + "]",
                ", 'animation': 'Go', 'loop': false", ", 'subjects': [{'name': 'P', 'grounded': true}]");
            for (const double time : {4.0, 0.5, 1.0, 2.0, 2.37, 3.0, 9.0})
                CHECK_NEAR(program.subjects[0]->poseAt(time).position.y, end * std::min(time, 4.0) / 4, 1e-4);
        }
    }

    void takesTheStoreyOfItsNextPoint() {
        const Program program = programOf(
            "'props': [{'name': 'Up', 'position': [0, 2.9, 0], 'size': [60, 0.2, 9]}, {'name': 'Down', 'position': [0, "
            "-0.1, 0], 'size': [60, 0.2, 9]}], 'rails': [{'name': 'R', 'points': [{'position': [-8, 3, 0]}, "
            "{'position': "
            "[0, 0, 0], 'time': 2}, {'position': [8, 0, 0], 'time': 4}]}], 'subjects': [{'name': 'P', 'rail': 'R', "
            "'grounded': true}]");
        CHECK_NEAR(program.subjects[0]->poseAt(0.5).position.y, 3, 1e-6);
        CHECK_NEAR(program.subjects[0]->poseAt(3).position.y, 0, 1e-6);
    }

    void playsSeveralOfALevelsClipsEachInItsOwnLoop() {
        GltfBuilder file;
        const std::string door = clip(file, "Door", 0, 2, {0, 0, 0, 0, 4, 0});
        const std::string lift = clip(file, "Lift", 1, 4, {6, 0, 0, 6, -4, 0});
        const Program program = squares(
            file,
            "'nodes': [{'mesh': 0}, {'mesh': 0, 'translation': [6, 0, 0]}], 'animations': [" + door + ", " + lift + "]",
            ", 'animation': ['Door', 'Lift']", {});
        CHECK_NEAR(must(program.scenery->at(3).floorBelow({0.2, 9, 0})), 2, 1e-5);
        CHECK_NEAR(must(program.scenery->at(3).floorBelow({6.2, 9, 0})), -3, 1e-5);
        const Ref level = refTo(*program.project.levels[0]);
        CHECK_SAYS(recompile(setValue(program.project, {level}, "animation", Names{"Door", "Gone"}).project, program)
                       .problemOf(level),
                   "no clip called \"Gone\"");
    }

    void keepsItsOwnStagingWhileItReplaysARun() {
        const Program before = programOf(
            "'props': [{'name': 'Floor', 'position': [0, -1, 0], 'size': [60, 2, 60]}], 'subjects': [{'name': 'P', "
            "'grounded': true, 'moves': [{'time': 0.5, 'position': [7, 0.4, 7]}]}]");
        RecordedMotion jump{before.project.subjects[0]->id, 10};
        for (int frame = 0; frame <= 10; ++frame) {
            jump.poses.push_back({{0.3 * frame, 0.04 * frame * (10 - frame), 0}});
            jump.look.emplace_back();
        }
        const Program kept = recompile(keepRecording(before.project, jump).project, before);
        CHECK_NEAR(kept.subjects[0]->poseAt(0.6).position, Vec3(1.8, 0.96, 0), 0.01);
        const Project cleared = setValue(kept.project, {refTo(*kept.project.subjects[0])}, "run", "").project;
        QVERIFY(sameContent(*cleared.subjects[0], *before.project.subjects[0]));
        CHECK_NEAR(recompile(cleared, kept).subjects[0]->poseAt(0.6).position, Vec3(7, 0, 7), 1e-6);
    }
};

TEST_SUITE(FootingTest)

} // namespace railwright::test::footingTest

#include "FootingTest.moc"
