#include "core/io/export/Export.h"
#include "tests/support/Dialogues.h"
#include <railwright/Json.h>
#include <railwright/LiveDirector.h>

namespace railwright::test::timeScaleTest {
namespace {

/// A runner goes along -Z at 4 m/s. The world slows from 1 to 0.25 between the seconds 1 and 3.
std::string slowed(const std::string& camera, const std::string& more = {}) {
    return more +
           "'fps': 50, 'rails': [{'name': 'R', 'duration': 25, 'points': [{'position': [0, 0, 0]}, {'position': [0, 0, "
           "-100]}]}], "
           "'subjects': [{'name': 'S', 'rail': 'R'}], 'cameras': [{'name': 'C', 'subject': 'S', " +
           camera +
           "}], "
           "'directors': [{'name': 'D', 'subject': 'S', 'camera': 'C', 'duration': 1}], "
           "'sequences': [{'name': 'Q', 'shots': [{'camera': 'C', 'duration': 6, 'fadeIn': 2, 'fadeOut': 1}], "
           "'cues': [{'subject': 'S', 'duration': 1}, {'subject': 'S', 'text': 'Wait!', 'duration': 2}], "
           "'timeScale': [{'time': 3, 'rate': 0.25}, {'time': 1, 'rate': 1}]}]";
}

double worldAt(double time) {
    const double ramp = std::clamp(time - 1, 0.0, 2.0);
    return std::min(time, 1.0) + ramp - 0.1875 * ramp * ramp + 0.25 * std::max(time - 3, 0.0);
}

constexpr const char* spring = "'body': {'type': 'spring'}";

} // namespace

class TimeScaleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCastAndItsCamerasKeepTheWorldsTime() {
        const Program program = programOf(slowed(spring));
        const Shared<BuiltSubject> runner = program.stageOf(program.idOfTake("Q")).subjects[0];
        for (const double time : {0.5, 1.5, 2.5, 4.0, 6.0}) {
            CHECK_NEAR(runner->poseAt(time).position, Vec3({0, 0, -4 * worldAt(time)}), 1e-6);
            CHECK_NEAR(runner->body.placementAt(time).position, runner->poseAt(time).position, 1e-9);
            CHECK_NEAR(program.takeNamed("Q")->at(time).position, program.takeNamed("C")->at(worldAt(time)).position,
                       1e-3);
        }
        CHECK_NEAR(program.subjects[0]->poseAt(6).position.z, -24, 1e-6);
    }

    void aRailCameraAndKeysKeepTheScreensTime() {
        const std::string zoom = ", 'keys': [{'time': 0, 'fov': 60}, {'time': 5, 'fov': 30}]";
        CHECK_NEAR(programOf(slowed(spring + zoom)).takeNamed("Q")->at(5).fov.vertical, 30, 1e-9);
        const Program program = programOf(slowed("'body': {'type': 'rail', 'rail': 'R'}" + zoom));
        CHECK_NEAR(program.takeNamed("Q")->at(5).position.z, -20, 1e-6);
        CHECK_NEAR(program.takeNamed("Q")->at(5).fov.vertical, 30, 1e-9);
    }

    void aLevelsClipsKeepTheWorldsTime() {
        const Program program = programOf(
            slowed(spring, "'levels': [{'path': '" + sampleFile("mannequin.glb") + "', 'animation': ['Walk']}], "));
        const auto cornerIn = [](const Program& of, double time) {
            return of.scenery->movingAt(time).front().triangleAt(0)[0];
        };
        const Program& stage = program.stageOf(program.idOfTake("Q"));
        CHECK_NEAR(cornerIn(stage, 3.9), cornerIn(program, worldAt(3.9)), 1e-9);
        QVERIFY(distance(cornerIn(stage, 3.9), cornerIn(program, 3.9)) > 1e-3);
    }

    void aGameGetsTheFadeTheRateAndTheLine() {
        for (const std::string settings : {"", "'export': {'compact': true}, "}) {
            std::string error;
            const runtime::Export exported =
                must(runtime::parseExport(printExport(programOf(slowed(spring, settings))), error));
            const runtime::ExportedTake& take = *exported.take("Q");
            CHECK_NEAR(take.worldTimeAt(2.5), worldAt(2.5), 1e-12);
            CHECK_NEAR(take.frameAt(0.51).black, 1 - 0.51 / 2, 1e-4);
            CHECK_NEAR(take.frameAt(3).black, 0, 1e-9);
            CHECK_NEAR(take.frameAt(5.75).black, 0.75, 1e-4);
            CHECK_NEAR(take.frameAt(6).black, 1, 1e-9);

            runtime::LiveDirector director = must(runtime::LiveDirector::create(exported, "D"));
            const auto step = [&](double seconds) { return director.step({}, {0, 0, -1}, seconds); };
            CHECK_NEAR(step(0).timeScale, 1, 0);
            QVERIFY(director.play("Q", 0));
            CHECK_NEAR(step(0.5).black, 0.75, 1e-4);
            QVERIFY(director.line() == nullptr);
            CHECK_NEAR(step(1.5).timeScale, 0.625, 1e-4);
            QCOMPARE(director.line()->text, "Wait!");
            QVERIFY(director.skip());
            CHECK_NEAR(step(0.1).timeScale, 1, 0);
            QVERIFY(director.line() == nullptr);
        }
    }
};

TEST_SUITE(TimeScaleTest)

} // namespace railwright::test::timeScaleTest

#include "TimeScaleTest.moc"
