#include "core/document/Edits.h"
#include "core/solve/repair/ProposeRepair.h"
#include "tests/support/CameraFaults.h"
#include "tests/support/Mazes.h"

namespace railwright::test::remedyTest {
namespace {

/// A faces -Z and B faces A, on a floor. The line between them is the Z axis.
Program twoActors(const std::string& cameras, const std::string& shots, const std::string& props = {}) {
    return compile(projectOf(
        "'subjects': [{'name': 'A', 'position': [0, 0, 1]}, {'name': 'B', 'position': [0, 0, -1], 'yaw': 180}],"
        "'props': [{'name': 'Floor', 'position': [0, -0.5, 0], 'size': [60, 1, 60]}" +
        props + "], 'cameras': [" + cameras + "], 'sequences': [{'name': 'Scene', 'shots': [" + shots + "]}]"));
}

std::string fixedOn(const std::string& name, const std::string& subject, const std::string& position,
                    const std::string& more = {}) {
    return "{'name': '" + name + "', 'subject': '" + subject + "', 'body': {'type': 'fixed', 'position': [" + position +
           "]}" + more + "}";
}

const std::string cutFromOneToTwo = "{'camera': 'One', 'duration': 3}, {'camera': 'Two', 'duration': 3}";

/// Repairs a program whose only findings are of one rule, and returns the project if that leaves no finding.
Project mended(const Program& program, Rule rule) {
    const Report report = check(program);
    if (report.findings.empty() || std::ranges::count(report.findings, rule, &Finding::rule) == 0)
        throw std::logic_error("the scene lacks its fault");
    const Repair result = repair(program, report);
    if (const Report after = check(compile(result.program.project)); !after.isClean())
        throw std::logic_error(after.findings[0].message);
    return result.program.project;
}

double secondsOf(const Report& report, bool errors) {
    double seconds = 0;
    for (const Finding& finding : report.findings)
        seconds += finding.isError() == errors ? finding.end - finding.start + 1.0 / 60 : 0;
    return seconds;
}

} // namespace

class RemedyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stepsAFixedCameraOutOfAWallAndFromBehindAnActor() {
        const Project walled = mended(twoActors(fixedOn("One", "A", "4, 1.5, 0"), "{'camera': 'One', 'duration': 2}",
                                                ", {'name': 'Wall', 'position': [4.4, 2, 0], 'size': [1, 4, 9]}"),
                                      Rule::Clipping);
        CHECK_NEAR(walled.cameras[0]->body.position, (Vec3{3.6, 1.5, 0}), 0.4);
        const Project behind = mended(twoActors(fixedOn("One", "A", "0, 1.5, -3"), "{'camera': 'One', 'duration': 2}"),
                                      Rule::SubjectHidden);
        CHECK_NEAR(behind.cameras[0]->body.position, (Vec3{0, 1.5, -3}), 1.2);
    }

    void turnsACameraToItsSubjectAndNarrowsALens() {
        const Project aimed = mended(twoActors(fixedOn("One", "A", "5, 0.9, 1", ", 'aim': {'type': 'path'}"),
                                               "{'camera': 'One', 'duration': 2}"),
                                     Rule::SubjectOffscreen);
        CHECK_NEAR(aimed.cameras[0]->body.yaw, 90.0, 0.1);
        const Project narrowed = mended(
            twoActors(fixedOn("One", "A", "5, 1.5, 1", ", 'keys': [{'time': 0, 'fov': 40}, {'time': 1, 'fov': 110}]"),
                      "{'camera': 'One', 'duration': 2}"),
            Rule::WideFov);
        QCOMPARE(must(narrowed.cameras[0]->keys[0].fov), 40.0);
        CHECK_NEAR(must(narrowed.cameras[0]->keys[1].fov), 2 * degrees(std::atan(std::tan(radians(60)) * 9 / 16)), 0.1);
    }

    void bringsACameraBackOverTheLineAndRoundFromAJumpCut() {
        const Project mirrored = mended(twoActors(fixedOn("One", "A", "2, 1.5, -3") + "," +
                                                      fixedOn("Two", "B", "-2, 1.5, 3", ", 'aim': {'screenX': 0.4}"),
                                                  cutFromOneToTwo),
                                        Rule::CrossesLine);
        CHECK_NEAR(mirrored.cameras[1]->body.position, (Vec3{2, 1.5, 3}), 0.01);
        CHECK_NEAR(mirrored.cameras[1]->framing.screenX, 0.6, 1e-9);
        const Project moved = mended(
            twoActors(fixedOn("One", "A", "3, 1.5, -2") + "," + fixedOn("Two", "A", "3.3, 1.5, -1.8"), cutFromOneToTwo),
            Rule::JumpCut);
        QCOMPARE(moved.cameras[0]->body.position, (Vec3{3, 1.5, -2}));
        QVERIFY(moved.cameras[1]->body.position.x > 0);
    }

    void routesABlendRoundAPillar() {
        const Program program =
            twoActors(fixedOn("One", "A", "6, 1.5, -3") + "," + fixedOn("Two", "A", "6, 1.5, 5"),
                      "{'camera': 'One', 'duration': 2}, {'camera': 'Two', 'duration': 4, 'blend': 3}",
                      ", {'name': 'Pillar', 'position': [6.5, 20, 1], 'size': [3, 40, 2]}");
        const Project project = mended(program, Rule::Clipping);
        QCOMPARE(project.cameras, program.project.cameras);
        QCOMPARE(project.sequences[0]->shots[1].route, runtime::BlendRoute::Clear);
        QCOMPARE(project.sequences[0]->shots[1].blend, 3.0);
    }

    void cutsAwayBeforeAWalkerIsHidden() {
        const Program program = compile(
            projectOf("'rails': [{'name': 'Walk', 'duration': 8, 'points': [{'position': [-4, 0, 0]}, {'position': [4, "
                      "0, 0]}]}], 'subjects': [{'name': 'A', 'rail': 'Walk'}],"
                      "'props': [{'name': 'Wall', 'position': [5, 2, 1], 'size': [10, 4, 0.2]}], 'cameras': [" +
                      fixedOn("One", "A", "0, 1.5, 6", ", 'locked': true") + "," + fixedOn("Two", "A", "3, 1.5, -5") +
                      "], 'sequences': [{'name': 'Scene', 'shots': [{'camera': 'One', 'duration': 6}, {'camera': "
                      "'Two', 'duration': 2}]}]"));
        const Sequence sequence = *mended(program, Rule::SubjectHidden).sequences[0];
        CHECK_NEAR(sequence.starts()[1], 4.2, 0.1); // The walker's near side passes behind the wall's end then.
        CHECK_NEAR(sequence.starts()[2], 8.0, 1e-9);
    }

    void findsSightOfAWalkerWhoPassesCloseBehindAPillar() {
        const Program program = compile(projectOf(
            "'rails': [{'name': 'Walk', 'duration': 16, 'points': [{'position': [-8, 0, 0]}, {'position': [8, 0, 0]}]},"
            "{'name': 'Track', 'duration': 16, 'points': [{'position': [-8, 1.5, 5]}, {'position': [8, 1.5, 5]}]}], "
            "'subjects': [{'name': 'A', 'rail': 'Walk'}],"
            "'props': [{'name': 'Pillar', 'position': [0, 0, 1.2], 'size': [1.5, 60, 1]}], 'cameras': [{'name': 'One', "
            "'subject': 'A', 'body': {'type': 'rail', 'rail': 'Track'}}]"));
        const Project project = mended(program, Rule::SubjectHidden);
        QCOMPARE(project.rails[1]->points.front().position, (Vec3{-8, 1.5, 5}));
        QCOMPARE(project.rails[1]->points.back().position, (Vec3{8, 1.5, 5}));
        QCOMPARE(must(project.rails[1]->duration), 16.0);
    }

    void turnsOnCollisionForAChaseCamera() {
        Project project = corridor(3);
        Camera camera{{.name = "Chase"}, {}, "Hero"};
        camera.body.type = BodyType::Spring;
        append(project, camera);
        const Repair result = repair(compile(project), check(compile(project)));
        QCOMPARE(result.report.count(true), 0);
        CHECK_SAYS(result.changes.begin()->second, "collision off → smooth");
    }

    void mendsNineInTenFaultsOfRealLevelsAndMakesNoneWorse() {
        if (realStages().empty())
            QSKIP("../shared/levels is absent");

        const unsigned seeds = seedCount(16);
        unsigned clean = 0;
        for (unsigned seed = 0; seed < seeds; ++seed) {
            SeededRandom random(seed);
            const std::size_t kind = seed % cameraFaultNames.size();
            const Program program = sceneWith(static_cast<CameraFault>(kind), realStages()[seed % 3], random);
            const Report before = check(program);
            const Report after = check(compile(repair(program, before).program.project, program.assets));
            QVERIFY(secondsOf(after, true) <= secondsOf(before, true));
            QVERIFY(secondsOf(after, true) < secondsOf(before, true) ||
                    secondsOf(after, false) <= secondsOf(before, false));
            clean += after.isClean() ? 1 : 0;
            if (!after.isClean())
                qInfo("Seed %u, %s: %s left", seed, cameraFaultNames.at(kind), summarise(after).c_str());
        }
        qInfo("%u of %u are left with no finding", clean, seeds);
        QVERIFY(clean * 10 >= seeds * 9);
    }
};

TEST_SUITE(RemedyTest)

} // namespace railwright::test::remedyTest

#include "RemedyTest.moc"
