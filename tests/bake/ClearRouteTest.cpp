#include "core/document/Edits.h"
#include "core/io/export/Export.h"
#include "tests/support/Mazes.h"
#include "tests/support/Stages.h"
#include <railwright/Json.h>
#include <railwright/LiveDirector.h>

namespace railwright::test::clearRouteTest {
namespace {

/// Hero walks into a zone, whose camera is on the other side of a pillar from the first.
Project crossing(const std::string& route, bool pillar) {
    Project project =
        projectOf("'rails': [{'name': 'Walk', 'duration': 8, 'points': [{'position': [0, 0, -2]}, {'position': [0, 0, "
                  "2]}]}], 'subjects': [{'name': 'Hero', 'rail': 'Walk'}],"
                  "'cameras': [{'name': 'One', 'subject': 'Hero', 'body': {'type': 'fixed', 'position': [6, 2, -5]}}, "
                  "{'name': 'Two', 'subject': 'Hero', 'body': {'type': 'fixed', 'position': [6, 2, 5]}}],"
                  "'directors': [{'name': 'Play', 'subject': 'Hero', 'camera': 'One', 'zones': [{'name': 'Z', "
                  "'camera': 'Two', 'position': [0, 1, 4], 'size': [9, 4, 10.1]}],"
                  "'transitions': [{'blend': 3, 'route': '" +
                  route + "'}]}]");
    if (pillar)
        addBox(project, {7.5, 0, 0}, {5, 60, 2});
    return project;
}

std::vector<runtime::Frame> framesOf(const Project& project) {
    return compile(project).directors[0]->take->bakeAll().frames;
}

} // namespace

class ClearRouteTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isThePlainArcWithNothingInTheWay() {
        const std::vector<runtime::Frame> around = framesOf(crossing("around", false));
        const std::vector<runtime::Frame> clear = framesOf(crossing("clear", false));
        for (std::size_t index = 0; index < around.size(); ++index)
            QCOMPARE(clear[index].position, around[index].position);
    }

    void goesSmoothlyRoundWhatTheOtherRoutesGoThrough() {
        const auto leastClearance = [](const std::string& route) {
            const Project project = crossing(route, true);
            double least = infinity;
            for (const runtime::Frame& frame : framesOf(project))
                least = std::min(least, clearance(project, frame.position));
            return least;
        };
        QVERIFY(leastClearance("direct") < 0 && leastClearance("around") < 0);
        QVERIFY(leastClearance("clear") > 0.3);
        const Program program = compile(crossing("clear", true));
        const runtime::Take& take = program.directors[0]->take->bakeAll();
        QVERIFY(peakAcceleration(take) < 25);
        for (const runtime::Frame& frame : take.frames)
            CHECK_NEAR(drawnAt(frame, aimPoint(program.subjects[0]->poseAt(frame.time))), (Pixel{0.5, 0.5}), 1e-6);
    }

    void isTheSameInAGame() {
        const Program program = compile(crossing("clear", true));
        std::string error;
        const runtime::Export exported = must(runtime::parseExport(printExport(program), error));
        runtime::LiveDirector director = must(runtime::LiveDirector::create(exported, "Play"));
        director.world = &program.scenery->still();
        for (const runtime::Frame& frame : program.directors[0]->take->bakeAll().frames) {
            const runtime::SubjectPose pose = program.subjects[0]->poseAt(frame.time);
            CHECK_NEAR(director.step(pose.position, heading(pose.yaw), frame.time > 0 ? 1.0 / 60 : 0).position,
                       frame.position, 1e-4);
        }
    }
};

TEST_SUITE(ClearRouteTest)

} // namespace railwright::test::clearRouteTest

#include "ClearRouteTest.moc"
