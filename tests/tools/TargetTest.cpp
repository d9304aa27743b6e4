#include "core/check/Check.h"
#include "core/tools/edits/KeyEdits.h"
#include "core/tools/edits/TargetEdits.h"
#include "tests/support/Stages.h"

namespace railwright::test::targetTest {

namespace {

/// A camera at the origin that looks along -Z, and Ann, who walks away at 1 m/s from 4 m ahead and 3 m to its right.
Program scene(const std::string& more = {}) {
    return programOf(
        "'rails': [{'name': 'R', 'duration': 20, 'points': [{'position': [3, -1.5, -4]}, {'position': [3, -1.5, "
        "-24]}]}], 'subjects': [{'name': 'Ann', 'rail': 'R'}], 'cameras': [{'name': 'C', 'duration': 10, 'body': "
        "{'type': 'fixed', 'position': [0, 0, 0]}}]" +
        more);
}

Program picking(const Program& program, double time, const PickedTarget& target) {
    return recompile(pickTarget(program, program.takes().back().id, time, target).project, program);
}

} // namespace

class TargetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hasTurnedToWhatWasClickedByThePlayhead() {
        const Program once = picking(scene(), 6, {{-9, 4, -1}});
        const Program twice = picking(once, 6, {{9, 4, -1}});
        QCOMPARE(twice.project.cameras[0]->targets.size(), 1U);
        CHECK_NEAR(drawnAt(once.cameras[0]->take->at(6), {-9, 4, -1}), (Pixel{0.5, 0.5}), 1e-6);
        CHECK_NEAR(drawnAt(twice.cameras[0]->take->at(6), {9, 4, -1}), (Pixel{0.5, 0.5}), 1e-6);
        CHECK_NEAR(twice.cameras[0]->take->at(1).rotation, Quat(), 1e-9);
        QVERIFY(check(twice).isClean());
    }

    void aimsFromTheStartWithNoAimTrack() {
        const Program before = scene();
        const Program after = picking(before, 0, {{3, -1, -4}, refTo(*before.project.subjects[0])});
        QVERIFY(after.project.cameras[0]->targets.empty());
        CHECK_NEAR(drawnAt(after.cameras[0]->take->at(5), {3, 0, -9}), (Pixel{0.5, 0.5}), 1e-5);
    }

    void focusesOnASubjectWithoutTurning() {
        const Program before = scene();
        const Program racked = picking(picking(before, 0, {{3, -1, -4}, refTo(*before.project.subjects[0]), true}), 8,
                                       {{0, 1, -2}, {}, true});
        const LazyTake& take = *racked.cameras[0]->take;
        for (const auto& [time, depth] : {std::pair(0.0, 4.0), {5.0, 9.0}, {7.5, (11.5 + 2) / 2}, {8.0, 2.0}}) {
            CHECK_NEAR(take.at(time).focusDistance, depth, 1e-4);
            CHECK_NEAR(take.at(time).rotation, Quat(), 1e-9);
        }
        QVERIFY(take.at(0).fStop > 0);
    }

    void plotsTheFocusThatASequencePlays() {
        const Program before =
            scene(", 'sequences': [{'name': 'Q', 'shots': [{'camera': 'C', 'duration': 6}, {'camera': 'C', "
                  "'duration': 4}]}]");
        const Program program = picking(before, 6, {{}, refTo(*before.project.subjects[0]), true});
        const TimedCamera second = cameraOnTimeline(program, {}, program.project.sequences[0]->id, 7);
        // One second into the second shot, Ann has been walking for seven.
        CHECK_NEAR(valueOfChannel(second, channelNamed("focus"), 1), 11, 1e-4);
        CHECK_NEAR(program.sequences[0]->take->at(7).focusDistance, 11, 1e-4);
    }
};

TEST_SUITE(TargetTest)

} // namespace railwright::test::targetTest

#include "TargetTest.moc"
