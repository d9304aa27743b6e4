#include "core/document/History.h"
#include "core/document/Values.h"
#include "tests/support/Support.h"

namespace railwright::test::frameTimesTest {

namespace {

Project shotsOf(const std::string& fps, const std::vector<std::string>& durations) {
    std::string shots;
    for (const std::string& duration : durations)
        shots += std::string(shots.empty() ? "" : ", ") + "{'camera': 'C', 'duration': " + duration + "}";
    return projectOf(
        "'fps': " + fps +
        ", 'cameras': [{'name': 'C', 'body': {'type': 'rail', 'rail': 'R'}}], 'rails': "
        "[{'name': 'R', 'points': [{'position': [0, 0, 0]}, {'position': [90, 0, 0]}]}], 'sequences': [{'name': "
        "'Q', 'shots': [" +
        shots + "]}]");
}

/// The frame of each cut, and then the last frame.
std::vector<std::size_t> cutsIn(const Project& project) {
    const Program program = compile(project);
    const std::vector<runtime::Frame>& frames = program.sequences[0]->take->bakeAll().frames;
    std::vector<std::size_t> cuts;
    for (std::size_t index = 1; index < frames.size(); ++index)
        if (frames[index].cut || index + 1 == frames.size())
            cuts.push_back(index);
    return cuts;
}

} // namespace

class FrameTimesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cutsOnTheFrameThatSixDecimalsStandFor() {
        const std::vector<std::size_t> expected{94, 188, 282, 376, 470, 494};
        const std::vector<std::string> durations{"3.916667", "3.916667", "3.916667", "3.916667", "3.916667", "1"};
        QCOMPARE(cutsIn(shotsOf("24", durations)), expected);
        QCOMPARE(cutsIn(withOutputFormat(shotsOf("25", durations), 24, {})), expected);
        QCOMPARE(cutsIn(shotsOf("24", {"1.3", "2.616667", "1"})), (std::vector<std::size_t>{32, 94, 118}));
        QCOMPARE(cutsIn(shotsOf("24", {"3.91667", "1"})), (std::vector<std::size_t>{95, 119}));
    }

    void putsATypedTimeOnItsFrame() {
        History history(shotsOf("24", {"1", "1"}));
        history.apply(
            setValue(history.project(), {{Kind::Shot, history.project().sequences[0]->id, 0}}, "duration", 3.916667));
        QCOMPARE(cutsIn(history.project()), (std::vector<std::size_t>{94, 118}));
    }

    void stepsJumpsAndTurnsOnThatFrameToo() {
        const Program program = programOf(
            "'fps': 24, 'subjects': [{'name': 'P', 'moves': [{'time': 3.916667, 'position': [5, 0, 0]}]}], 'cameras': "
            "[{'name': 'C', 'duration': 5, 'body': {'type': 'fixed', 'position': [0, 0, 9]}, 'keys': [{'time': 0, "
            "'fov': "
            "30, 'curve': 'step'}, {'time': 3.916667, 'fov': 50}], 'aim': {'targets': [{'time': 3.916667, 'blend': 0, "
            "'target': [-9, 0, 9]}]}}]");
        const runtime::Frame frame = program.cameras[0]->take->bakeAll().frames[94];
        QCOMPARE(frame.fov.vertical, 50.0);
        CHECK_NEAR(anglesOf(frame.rotation).yaw, 90, 1e-6);
        QCOMPARE(program.subjects[0]->poseAt(frame.time).position.x, 5.0);
    }

    void keepsTimesThatAddedUpAndJumpsOfAMicrosecond() {
        for (const std::string rail : {"'duration': 3.916667, 'points': [{'position': [0, 0, 0]}, {'position': [0, 0, "
                                       "-4], 'time': 3.6, 'hold': 0.316667}]",
                                       "'points': [{'position': [0, 0, 0]}, {'position': [0, 0, -4], 'time': 3.6, "
                                       "'hold': 0.316667}, {'position': [0, 0, -4], 'time': 3.916667}]",
                                       "'points': [{'position': [0, 0, 0]}, {'position': [0, 0, -1], 'time': 1}, "
                                       "{'position': [0, 0, -4], 'time': 1.0000005}]"}) {
            const Program program = programOf("'fps': 24, 'rails': [{'name': 'R', " + rail + "}]");
            QCOMPARE(program.problemOf(refTo(*program.project.rails[0])), "");
            CHECK_NEAR(positionAtTime(program.rails[0]->tables, 9), Vec3(0, 0, -4), 1e-6);
        }
        const Program blended = compile(shotsOf("24", {"1.01", "2.906667, 'blend': 2.9066669"}));
        QCOMPARE(blended.problemOf(refTo(*blended.project.sequences[0])), "");
    }
};

TEST_SUITE(FrameTimesTest)

} // namespace railwright::test::frameTimesTest

#include "FrameTimesTest.moc"
