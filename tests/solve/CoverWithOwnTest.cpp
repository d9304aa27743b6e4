#include "core/check/Check.h"
#include "core/document/Edits.h"
#include "core/solve/cover/Cover.h"
#include "tests/support/Support.h"

namespace railwright::test::coverWithOwnTest {
namespace {

// A stands at x = -0.8 and B at x = 0.8. No camera has a subject or a telling name, so only its picture says what it
// is good for.
const std::string wide = "{'name': 'One', 'body': {'type': 'fixed', 'position': [0, 1.4, 7]}, 'lens': {'fov': 40}}";
const std::string onA =
    "{'name': 'Two', 'body': {'type': 'fixed', 'position': [1.2, 1.4, 2], 'yaw': 45}, 'lens': {'fov': 22}}";
const std::string onB =
    "{'name': 'Three', 'body': {'type': 'fixed', 'position': [-1.2, 1.4, 2], 'yaw': -45}, 'lens': {'fov': 22}}";
const std::string away = "{'name': 'Four', 'body': {'type': 'fixed', 'position': [0, 1.4, 3], 'yaw': 180}}";

/// A and B take turns to speak, for three seconds each.
Program sceneWith(const std::string& cameras, const std::string& fields = {}) {
    const std::string exchange = "{'subject': 'A', 'duration': 3}, {'subject': 'B', 'duration': 3}";
    return compile(projectOf(fields +
                             "'fps': 24, 'subjects': [{'name': 'A', 'position': [-0.8, 0, 0], 'yaw': -90}, {'name': "
                             "'B', 'position': [0.8, 0, 0], 'yaw': 90}], 'cameras': [" +
                             cameras + "], 'sequences': [{'name': 'S', 'cues': [" + exchange + "," + exchange + "]}]"));
}

Proposal cutOf(const Program& program, std::uint32_t seed = 1) {
    return cover(program, program.project.sequences[0]->id, seed, {}, {}, CoverCameras::Own);
}

const Shot& shotAt(const Proposal& proposal, double time) {
    const Sequence& sequence = *proposal.program.project.sequences[0];
    return sequence.shots.at(partAt(sequence.starts(), time));
}

} // namespace

class CoverWithOwnTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cutsToWhicheverCameraShowsTheSpeakerAndAddsNone() {
        const Program program = sceneWith(away + "," + onB + "," + onA + "," + wide);
        for (std::uint32_t seed = 1; seed <= 3; ++seed) {
            const Proposal proposal = cutOf(program, seed);
            QVERIFY(proposal.program.project.cameras == program.project.cameras);
            QCOMPARE(shotAt(proposal, 1).camera, "One");
            QVERIFY(shotAt(proposal, 4).camera == "Three" || shotAt(proposal, 4).camera == "One");
            QCOMPARE(shotAt(proposal, 7).camera, "Two");
            QCOMPARE(shotAt(proposal, 10).camera, "Three");
            CHECK_SAYS(proposal.summary, "from 3 existing cameras");
            QVERIFY(proposal.shortfalls.empty());
        }
    }

    void usesAMovingCameraWhileItsMoveShowsTheSpeaker() {
        // The camera has B in its picture for three seconds, and then flies up and away.
        const Proposal proposal = cutOf(sceneWith(
            wide + "," + onA +
                ", {'name': 'Crane', 'body': {'type': 'rail', 'rail': 'R'}, 'aim': {'type': 'point', 'target': [0.8, "
                "1.4, "
                "0]}, 'lens': {'fov': 22}}",
            "'rails': [{'name': 'R', 'duration': 4, 'points': [{'position': [-1.4, 1.4, 2.2], 'time': 0}, {'position': "
            "[-1.1, 1.4, 1.9], 'time': 3.2}, {'position': [-1.1, 300, 1.9], 'time': 4}]}],"));
        for (const double time : {4, 10}) {
            QCOMPARE(shotAt(proposal, time).camera, "Crane");
            CHECK_NEAR(proposal.program.sequences[0]->take->at(time).position.y, 1.4, 0.5);
        }
    }

    void passesOverAnEarlierCoversCamerasUnlessThereAreNoOthers() {
        const auto coveredBefore = [](const Program& program) {
            return cover(program, program.project.sequences[0]->id, 1).program;
        };
        const Program mixed = coveredBefore(sceneWith(wide));
        const Project cut = cutOf(mixed).program.project;
        QCOMPARE(cut.cameras.size(), 1U);
        QCOMPARE(cut.sequences[0]->shots.size(), 1U);

        const Program onlyCovers = coveredBefore(sceneWith(""));
        const Proposal again = cutOf(onlyCovers, 2);
        QVERIFY(again.program.project.cameras == onlyCovers.project.cameras);
        QVERIFY(again.program.project.sequences[0]->shots.size() > 2);
        QCOMPARE(summarise(check(again.program)), "no findings");
    }

    void saysWhenNoCameraSeesASpeaker() {
        CHECK_SAYS(errorFrom([] { std::ignore = cutOf(sceneWith("")); }), "There is no camera");
        CHECK_SAYS(errorFrom([] { std::ignore = cutOf(sceneWith(away)); }), "No camera sees \"A\" or any other");
        const Proposal walledOff = cutOf(sceneWith(
            onA + "," + onB, "'props': [{'name': 'Screen', 'position': [-0.7, 1, 1.5], 'size': [0.6, 3, 0.1]}],"));
        QCOMPARE(walledOff.shortfalls.size(), 2U);
        CHECK_SAYS(walledOff.shortfalls[0], "No camera sees \"B\", who speaks from 3 to 6 s");
    }
};

TEST_SUITE(CoverWithOwnTest)

} // namespace railwright::test::coverWithOwnTest

#include "CoverWithOwnTest.moc"
