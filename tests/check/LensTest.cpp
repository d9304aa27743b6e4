#include "core/bake/Pick.h"
#include "core/check/Check.h"
#include "core/document/Edits.h"
#include "core/tools/edits/Additions.h"
#include "tests/support/Support.h"

namespace railwright::test::lensTest {

namespace {

std::vector<Finding> filledIn(const std::string& fields) {
    std::vector<Finding> findings = check(programOf(fields)).findings;
    std::erase_if(findings, [](const Finding& finding) { return finding.rule != Rule::FillsLens; });
    return findings;
}

const std::string ground = "'props': [{'name': 'Ground', 'position': [0, -1, 0], 'size': [200, 2, 200]}]";

/// A project with a camera on a rail, after a spring camera has been added while the first is being watched.
Program withSpringAdded(double endHeight) {
    const Program before =
        programOf(ground +
                  ", 'rails': [{'name': 'R', 'points': [{'position': [0, 1.7, 0]}, {'position': [0, 1.7, -12]}, "
                  "{'position': [0, " +
                  std::to_string(endHeight) +
                  ", -24]}]}], 'cameras': [{'name': 'Ride', 'body': {'type': "
                  "'rail', 'rail': 'R'}, 'aim': {'type': 'point', 'target': [0, 90, -40]}}]");
    return recompile(
        addCamera({.program = share(before), .active = before.project.cameras[0]->id}, BodyType::Spring).project,
        before);
}

} // namespace

class LensTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void spoilsNeitherASplineNorASpringOnOnePath() {
        for (const double endHeight : {1.7, 12.0}) {
            const Program program = withSpringAdded(endHeight);
            QCOMPARE(program.subjects[0]->rail, program.rails[0]);
            QCOMPARE(check(program).count(true), 0U);
            // The subject is on the ground if the rail stays near it, and otherwise on the rail.
            CHECK_NEAR(program.subjects[0]->poseAt(99).position, Vec3(0, endHeight > 2 ? endHeight : 0, -24), 1e-4);
            const auto seesSubject = [&](const BuiltCamera& camera) {
                const Pick picked =
                    pick(program.shownBy(camera.source->id, 1), View::through(camera.take->at(1), {160, 90}), {80, 45});
                return picked.hit && picked.hit->owner.kind == Kind::Subject;
            };
            QVERIFY(!seesSubject(*program.cameras[0]) && seesSubject(*program.cameras[1]));
            const SceneSnapshot seen = program.shownBy(program.project.cameras[0]->id, 1);
            QCOMPARE(seen.models().size(), 1U);
        }
    }

    void reportsSomeoneWhoIsNotTheCamerasSubject() {
        // The extra, whose radius is 0.3 m, crosses 0.5 m in front of the lens at 1 m/s, and is in the middle at 5 s.
        const std::string scene =
            "'rails': [{'name': 'R', 'duration': 10, 'points': [{'position': [-5, 0, -0.5]}, {'position': [5, 0, "
            "-0.5]}]}], "
            "'subjects': [{'name': 'Extra', 'rail': 'R'}], 'cameras': [{'name': 'C', 'duration': 10, 'body': {'type': "
            "'fixed', 'position': [0, 1, ";
        const std::vector<Finding> findings = filledIn(scene + "0]}}]");
        QCOMPARE(findings.size(), 1U);
        QVERIFY(findings[0].isError() && findings[0].start < 5 && findings[0].end > 5 && findings[0].end < 5.5);
        CHECK_SAYS(findings[0].message, "\"Extra\" is right in front of the lens");
        QCOMPARE(filledIn(scene + "-0.5]}}]").size(), 1U);
        QVERIFY(filledIn(scene + "1.5]}}]").empty());
    }

    void reportsARealCharacterOnTheCamerasOwnRail() {
        QCOMPARE(filledIn("'rails': [{'name': 'R', 'points': [{'position': [0, 0, 0]}, {'position': [0, 0, -8]}]}], "
                          "'subjects': [{'name': 'Actor', 'rail': 'R', 'model': {'path': '" +
                          sampleFile("mannequin.glb") +
                          "'}}], 'cameras': [{'name': 'C', 'body': {'type': 'rail', 'rail': 'R'}}]")
                     .size(),
                 1U);
    }

    void reportsAWallButNotAWipeOrAnInsert() {
        const auto past = [](double width, const std::string& aim) {
            return filledIn(
                "'props': [{'name': 'Wall', 'position': [0, 0, -0.9], 'size': [" + std::to_string(width) +
                ", 9, 1]}], 'rails': [{'name': 'R', 'points': [{'position': [-8, 0, 0]}, {'position': [8, 0, 0]}]}], "
                "'cameras': [{'name': 'C', 'body': {'type': 'rail', 'rail': 'R'}, 'aim': {'type': '" +
                aim + "', 'target': [0, 0, -0.4]}}]");
        };
        const std::vector<Finding> wall = past(8, "keys");
        QCOMPARE(wall.size(), 1U);
        // The picture is 0.82 m wide on the wall, which the camera passes from 1 to 3 s.
        CHECK_NEAR(wall[0].start, 1.09, 0.05);
        CHECK_NEAR(wall[0].end, 2.91, 0.05);
        QVERIFY(past(1.5, "keys").empty() && past(8, "point").empty());
    }

    void reportsAWallOutToItsCornersButNotACloseUp() {
        QCOMPARE(filledIn("'props': [{'name': 'Wall', 'position': [0, 1, -0.8], 'size': [20, 20, 0.2]}], 'cameras': "
                          "[{'name': 'C', 'duration': 3, 'body': {'type': 'fixed', 'position': [0, 1, 0]}}]")
                     .size(),
                 1U);
        QVERIFY(filledIn("'subjects': [{'name': 'A'}], 'cameras': [{'name': 'C', 'subject': 'A', 'body': {'type': "
                         "'fixed', 'position': [0, 1.5, -0.9]}, 'lens': {'fov': 15}}]")
                    .empty());
    }

    void leavesTheStandInOutEvenIfTheCameraFocusesOnIt() {
        QVERIFY(
            filledIn("'rails': [{'name': 'R', 'points': [{'position': [0, 1.6, 0]}, {'position': [0, 1.6, -12]}]}], "
                     "'subjects': [{'name': 'S', 'rail': 'R', 'grounded': true}], 'cameras': [{'name': 'C', 'body': "
                     "{'type': "
                     "'rail', 'rail': 'R'}, 'aim': {'targets': [{'time': 2, 'subject': 'S', 'focusOnly': true}]}}], " +
                     ground)
                .empty());
    }
};

TEST_SUITE(LensTest)

} // namespace railwright::test::lensTest

#include "LensTest.moc"
