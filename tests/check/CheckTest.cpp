#include "core/check/Check.h"
#include "core/bake/Compile.h"
#include "core/document/Edits.h"
#include "core/document/Values.h"
#include "core/io/project/ProjectFile.h"
#include "core/scene/Shapes.h"
#include "tests/support/Mazes.h"
#include "tests/support/Support.h"

#include <fmt/format.h>

namespace railwright::test::checkTest {

namespace {

std::vector<Finding> findingsOf(const Program& program, Rule rule, const std::string& take = {}) {
    std::vector<Finding> findings = check(program).findings;
    std::erase_if(findings, [&](const Finding& finding) {
        return finding.rule != rule || finding.waived() ||
               (!take.empty() && takeName(program.project, finding.take) != take);
    });
    return findings;
}

std::vector<Finding> findingsOf(const std::string& fields, Rule rule, const std::string& take = {}) {
    return findingsOf(compile(projectOf(fields)), rule, take);
}

/// The fields of a project whose camera goes 100 m along -Z from the origin, at `speed` m/s.
std::string flight(const std::string& props, double speed) {
    return fmt::format("'props': [{}], 'rails': [{{'name': 'Rail', 'duration': {}, 'points': [{{'position': [0, 0, "
                       "0]}}, {{'position': [0, 0, -100]}}]}}],"
                       "'cameras': [{{'name': 'Shot', 'body': {{'type': 'rail', 'rail': 'Rail'}}}}]",
                       props, 100 / speed);
}

/// The fields of a project with a fixed camera 10 m from a subject that walks 20 m across the view, at 2 m/s.
std::string stroll(const std::string& props, const std::string& camera = {}) {
    return "'props': [" + props +
           "], 'rails': [{'name': 'Walk', 'duration': 10, 'points': [{'position': [-10, 0, 0]}, {'position': [10, 0, "
           "0]}]}], 'subjects': [{'name': 'Hero', 'rail': 'Walk'}],"
           "'cameras': [{'name': 'Shot', 'subject': 'Hero', 'body': {'type': 'fixed', 'position': [0, 1, 10]}" +
           camera + "}]";
}

/// The fields of a project with two fixed cameras on a subject, and a sequence of the two. The second camera is `angle`
/// degrees around the subject from the first, and `metres` away from the subject.
std::string twoShots(double angle, double metres, double blend = 0, const std::string& props = {}) {
    const Vec3 at = heading(angle) * -metres;
    return fmt::format("'props': [{}], 'subjects': [{{'name': 'Hero'}}], 'cameras': [{{'name': 'A', 'subject': 'Hero', "
                       "'body': {{'type': 'fixed', 'position': [0, 1.5, 10]}}}},"
                       "{{'name': 'B', 'subject': 'Hero', 'body': {{'type': 'fixed', 'position': [{}, 1.5, {}]}}}}],"
                       "'sequences': [{{'name': 'Scene', 'shots': [{{'camera': 'A', 'duration': 2}}, {{'camera': 'B', "
                       "'duration': 3, 'blend': {}}}]}}]",
                       props, at.x, at.z, blend);
}

/// A project with a bending rail at a random speed, and boxes from thin sheets to blocks, which the rail goes through,
/// grazes or misses.
Project boxesRoundARail(unsigned seed) {
    SeededRandom random(seed);
    Rail rail = railThrough({{}, Vec3{0, 0, -6} + random.within(2), Vec3{0, 0, -12} + random.within(3)});
    const runtime::Rail path = buildRail(share(rail)).tables;
    rail.duration = path.length / random.between(2, 50);
    rail.points[2].roll = random.between(-90, 90);
    rail.points[0].roll = 0;
    Camera camera = cameraRiding("Rail");
    camera.lens = {.fov = random.between(30, 75), .nearPlane = random.between(0.05, 0.2)};
    camera.chosenAim = seed % 2 == 0 ? AimType::Path : AimType::Point;
    camera.aim.target = Vec3{6, 0, -6} + random.within(2);
    Project project = withOutputFormat({}, std::floor(random.between(12, 90)), {});
    append(project, rail);
    append(project, camera);
    for (int box = 0; box < 3; ++box) {
        const Vec3 size{random.between(0.01, 1.2), random.between(0.01, 1.2),
                        random.between(0, 1) < 0.5 ? 0.01 : random.between(0.1, 1)};
        const Vec3 side = unit(across(random.within(1), {0, 0, 1}));
        const double yaw = random.between(-60, 60);
        const Vec3 aside = side * random.between(0.1, 0.9);
        addBox(project,
               positionAt(path, placeAtDistance(path, (box + random.between(0.2, 0.8)) * path.length / 3)) + aside,
               size, yaw);
    }
    return project;
}

/// The least distance to a box, by a closed formula, from sample points about 2 cm apart that fill the pyramid between
/// the eye and the near plane.
double gapToNearVolume(const Project& project, const runtime::Frame& frame) {
    const Vec3 corner =
        Vec3{std::tan(radians(frame.fov.horizontal) / 2), std::tan(radians(frame.fov.vertical) / 2), -1} *
        frame.nearPlane;
    double least = clearance(project, frame.position);
    if (least <= 0 || least > length(corner) + 0.05)
        return least <= 0 ? least : least - length(corner);
    const auto steps = [](double metres) { return std::ceil(std::abs(metres) / 0.02); };
    const auto deep = static_cast<int>(steps(length(corner)));
    for (int layer = deep; layer > 0; --layer) {
        const Vec3 edge = corner * layer / deep;
        const auto wide = static_cast<int>(steps(edge.x));
        const auto high = static_cast<int>(steps(edge.y));
        for (int x = -wide; x <= wide; ++x) {
            for (int y = -high; y <= high;) {
                const double gap = clearance(
                    project, frame.position + frame.rotation * Vec3{edge.x * x / wide, edge.y * y / high, edge.z});
                if (gap < 0)
                    return gap;
                least = std::min(least, gap);
                y += 1 + static_cast<int>((gap - least) / 0.02);
            }
        }
    }
    return least;
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void missesNoClippingAndRaisesNoFalseAlarm() {
        constexpr double coarseness = 0.02; // The spacing of the samples in the pyramid, in metres.
        std::size_t found = 0;
        int spared = 0;
        for (unsigned seed = 0; seed < seedCount(30); ++seed) {
            const Program program = compile(boxesRoundARail(seed));
            const std::vector<Finding> findings = findingsOf(program, Rule::Clipping);
            const runtime::Take& take = program.cameras[0]->take->bakeAll();
            const auto gapAt = [&](double time) { return gapToNearVolume(program.project, frameAt(take, time)); };
            const double secondsInMetre = take.duration / program.rails[0]->tables.length;
            double closest = infinity;
            for (double time = 0; time < take.duration;) {
                const double gap = gapAt(time);
                const bool reported = std::ranges::any_of(findings, [&](const Finding& finding) {
                    return time > finding.start - 1e-9 && time < finding.end + 0.001 * secondsInMetre;
                });
                QVERIFY2(reported || gap >= 0, qPrintable(QString("seed %1 misses %2 s").arg(seed).arg(time)));
                closest = reported ? closest : std::min(closest, gap);
                time += std::max(gap / 2, reported ? 0.03 : 0.005) * secondsInMetre;
            }
            for (const Finding& finding : findings)
                QVERIFY2(gapAt(finding.start) < coarseness && gapAt(finding.end) < coarseness,
                         qPrintable(QString("seed %1 has a false alarm").arg(seed)));
            found += findings.size();
            spared += findings.empty() && closest < 0.1 ? 1 : 0;
        }
        qInfo("%zu findings, and %d scenes rightly passed with under 10 cm to spare", found, spared);
        QVERIFY(found > seedCount(30) / 2);
    }

    void findsASheetCrossedBetweenTwoFrames() {
        const std::vector<Finding> findings = findingsOf(
            flight("{'name': 'Sheet', 'position': [0, 0, -50.4], 'size': [5, 5, 0.01]}", 50), Rule::Clipping);
        QCOMPARE(findings.size(), 1);
        CHECK_NEAR(findings[0].start, (50.395 - 0.1) / 50, 2e-5);
        CHECK_NEAR(findings[0].end, 50.405 / 50, 2e-5);
        QCOMPARE(findings[0].value, 0.0);
        CHECK_SAYS(findings[0].message, "passes through \"Sheet\". Repair or move the rail \"Rail\".");
    }

    void tellsAMillimetreToSpareFromAMillimetreShort() {
        const double halfWidth = 0.1 * std::tan(radians(30)) * 16 / 9;
        const auto wallAt = [](double x) {
            return flight(fmt::format("{{'name': 'Wall', 'position': [{}, 0, -50], 'size': [2, 9, 20]}}", x + 1), 50);
        };
        QVERIFY(findingsOf(wallAt(halfWidth + 0.05), Rule::Clipping).empty());
        QVERIFY(findingsOf(wallAt(halfWidth + 0.001), Rule::Clipping).empty());
        const Finding finding = findingsOf(wallAt(halfWidth - 0.001), Rule::Clipping).at(0);
        CHECK_NEAR(finding.value, halfWidth - 0.001, 1e-6);
        CHECK_SAYS(finding.message, "within 10.2 cm of the eye");
    }

    void findsABulgeThroughAWallThoughEveryPointIsClear() {
        const std::vector<Finding> findings =
            findingsOf("'props': [{'name': 'Wall', 'position': [5, 0, -1.05], 'size': [30, 5, 0.1]}], 'rails': "
                       "[{'name': 'Rail', 'points': ["
                       "{'position': [0, 0, 10]}, {'position': [0, 0, 0]}, {'position': [10, 0, 0]}, {'position': [10, "
                       "0, 10]}]}], 'cameras': [{'name': 'Shot', 'body': {'type': 'rail', 'rail': 'Rail'}}]",
                       Rule::Clipping);
        QVERIFY(!findings.empty());
        QCOMPARE(findings[0].object, "Wall");
    }

    void makesOneFindingOfThePassageThroughABlock() {
        const Program prop =
            compile(projectOf(flight("{'name': 'Block', 'position': [0, 0, -50], 'size': [9, 9, 20]}", 10)));
        const Project project =
            projectOf(flight({}, 10) + ", 'levels': [{'path': 'block', 'position': [0, 0, -50], 'scale': 2}]");
        const Program level = compile(project, {{project.levels[0]->path, assetOf(boxMesh({4.5, 4.5, 10}, {}))}});
        for (const Program& program : {prop, level}) {
            const std::vector<Finding> findings = findingsOf(program, Rule::Clipping);
            QCOMPARE(findings.size(), 1);
            CHECK_NEAR(findings[0].start, 3.99, 1e-4);
            CHECK_NEAR(findings[0].end, 6.0, 1e-4);
        }
    }

    void makesOneFindingOfThePassageThroughABlockThatAnotherOverlaps() {
        Mesh mesh = boxMesh({9, 9, 20}, {});
        mesh.objects = {{"Block"}, {"Buttress"}};
        const Mesh buttress = boxMesh({4, 9, 30}, {});
        for (std::size_t index = 0; index < buttress.triangles.size(); ++index) {
            auto& triangle = mesh.triangles.emplace_back();
            for (std::size_t corner = 0; corner < 3; ++corner) {
                triangle[corner] = mesh.addVertex(buttress.cornersOf(index)[corner] + Vec3{4, 0, 0}, {});
                mesh.vertices.back().object = 1;
            }
        }
        const Project project = projectOf(flight({}, 10) + ", 'levels': [{'path': 'keep', 'position': [0, 0, -50]}]");
        const std::vector<Finding> findings =
            findingsOf(compile(project, {{project.levels[0]->path, assetOf(std::move(mesh))}}), Rule::Clipping);
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0].object, "Block");
        CHECK_NEAR(findings[0].start, 3.99, 1e-4);
        CHECK_NEAR(findings[0].end, 6.0, 1e-4);
    }

    void findsTheTimeInsideABlockWhenATouchEndsOnAFrame() {
        const std::vector<Finding> findings =
            findingsOf(flight("{'name': 'Block', 'position': [0, 0, -12], 'size': [9, 9, 4.4]}", 1), Rule::Clipping);
        QCOMPARE(findings.size(), 1);
        CHECK_NEAR(findings[0].end - findings[0].start, 4.5, 0.002);
    }

    void findsASubjectBehindSlatsOrLostForAWholeShortShot() {
        Project slats = projectOf(stroll({}));
        for (int slat = -9; slat <= 9; ++slat)
            addBox(slats, {0.25 * slat, 0, 8}, {0.23, 9, 0.001});
        QCOMPARE(findingsOf(compile(slats), Rule::SubjectHidden).size(), 1);
        Project brief = projectOf(twoShots(90, 10, 0, "{'name': 'Wall', 'position': [0, 1, 5], 'size': [3, 9, 0.1]}"));
        brief = setValue(brief, {{Kind::Shot, brief.sequences[0]->id, 0}}, "duration", 0.3).project;
        QCOMPARE(findingsOf(compile(brief), Rule::SubjectHidden, "Scene").size(), 1);
    }

    void findsACameraThatIsInsideAPropThroughout() {
        QCOMPARE(findingsOf(flight("{'name': 'Block', 'position': [0, 0, 0], 'size': [9, 9, 900]}", 50), Rule::Clipping)
                     .at(0)
                     .end,
                 2.0);
    }

    void takesABlendForAMovementAndACutForNone() {
        const std::string wall = "{'name': 'Wall', 'position': [5, 1, 5], 'size': [0.1, 9, 4], 'yaw': 45}";
        QVERIFY(findingsOf(twoShots(90, 10, 0, wall), Rule::Clipping).empty());
        const Finding finding = findingsOf(twoShots(90, 10, 2, wall), Rule::Clipping, "Scene").at(0);
        CHECK_NEAR(finding.worstAt, 3.0, 0.02);
        CHECK_SAYS(finding.message, "in a blend");
    }

    void takesACollisionsJumpForNoMovement() {
        std::ptrdiff_t jumps = 0;
        for (unsigned seed = 0; seed < 8; ++seed) {
            Project project = pillarField(seed);
            Camera camera{{.name = "Chase"}, {}, "Hero"};
            camera.body.type = BodyType::Follow;
            camera.collision.mode = runtime::CollisionMode::Snap;
            camera.chosenRadius = 0.3;
            append(project, camera);
            const Program program = compile(project);
            jumps += std::ranges::count_if(program.cameras[0]->take->bakeAll().frames, &runtime::Frame::jump);
            QVERIFY(findingsOf(program, Rule::Clipping).empty());
        }
        QVERIFY(jumps > 0);
    }

    void findsASubjectBehindAWallForAsLongAsItIsThere() {
        // A wall 3 m wide, half way to the subject, hides 6 m of the walk. The subject's body is sampled in three
        // columns, and counts as visible if one column shows.
        const Finding finding =
            findingsOf(stroll("{'name': 'Wall', 'position': [0, 0, 5], 'size': [3, 9, 0.001]}"), Rule::SubjectHidden)
                .at(0);
        CHECK_NEAR(finding.start, 5 - (3 - 0.22) / 2, 0.02);
        CHECK_NEAR(finding.end, 5 + (3 - 0.22) / 2, 0.02);
        CHECK_SAYS(finding.message, "\"Hero\" is hidden behind \"Wall\": at worst none of it shows");
    }

    void forgivesWhatIsBriefLowOrFaded() {
        const auto hidden = [](const std::string& size, const std::string& camera = {}, const std::string& more = {}) {
            return !findingsOf(stroll("{'name': 'Wall', 'position': [0, 0, 5], 'size': " + size + "}", camera) + more,
                               Rule::SubjectHidden)
                        .empty();
        };
        QVERIFY(!hidden("[0.6, 9, 0.01]"));
        QVERIFY(hidden("[0.6, 9, 0.01]", {}, ", 'check': {'grace': 0.2}"));
        QVERIFY(!hidden("[30, 2, 0.01]"));
        QVERIFY(hidden("[30, 2, 0.01]", {}, ", 'check': {'visible': 0.5}"));
        QVERIFY(!hidden("[3, 9, 0.01]", ", 'fade': {'occluders': true}"));
        QVERIFY(hidden("[3, 9, 0.01]", ", 'fade': {'occluders': true, 'opacity': 0.9}"));
        QVERIFY(!hidden("[3, 9, 0.01]", ", 'fade': {'distance': 12}"));
    }

    void findsASubjectOffScreenInTheAspectThatLosesIt() {
        // With a vertical FOV of 90 degrees, the picture is 2 * 10 * aspect metres wide at the subject's path.
        const std::string scene = stroll({}, ", 'aim': {'type': 'path'}, 'lens': {'fov': 90}");
        QVERIFY(findingsOf(scene, Rule::SubjectOffscreen).empty());
        const std::vector<Finding> findings = findingsOf(scene + ", 'otherAspects': ['1:2']", Rule::SubjectOffscreen);
        QCOMPARE(findings.size(), 2);
        CHECK_NEAR(findings[0].end, 2.5, 0.02);
        CHECK_NEAR(findings[1].start, 7.5, 0.02);
        CHECK_NEAR(findings[1].value, 45 - degrees(std::atan(0.5)), 1e-6);
        CHECK_SAYS(findings[0].message, "At 1:2: \"Hero\" is out of the picture");
    }

    void takesACloseUpForOnScreenAndNamesAFarPlane() {
        QVERIFY(check(compile(projectOf(stroll({}, ", 'lens': {'fov': 1}")))).findings.empty());
        CHECK_SAYS(findingsOf(stroll({}, ", 'lens': {'far': 5}"), Rule::SubjectOffscreen).at(0).message,
                   "beyond the far plane");
    }

    void measuresTurnRateAsSpeedOverDistance() {
        const Finding finding = findingsOf(stroll({}) + ", 'check': {'turnRate': 10}", Rule::TurnRate).at(0);
        CHECK_NEAR(finding.value, degrees(2.0 / 10), 0.01);
        CHECK_NEAR(finding.worstAt, 5.0, 0.02);
    }

    void measuresJerkTheSameAtAnyFrameRate() {
        // The third difference of a dead stop from speed v is v / h^2, where h is the time step.
        for (const int fps : {30, 60, 240}) {
            Project project = withOutputFormat(projectOf(flight({}, 5)), fps, {});
            project = setValue(project, {refTo(*project.cameras[0])}, "duration", 22.0).project;
            const std::vector<Finding> findings = findingsOf(compile(project), Rule::Jerk);
            QCOMPARE(findings.size(), 1);
            CHECK_NEAR(findings[0].value, 5 / 0.01, 0.01);
        }
        // At this speed the take's last frame falls after the end of the rail.
        QVERIFY(findingsOf(flight({}, 33), Rule::Jerk).empty());
    }

    void findsAWideFovOnlyWhereItIsWide() {
        const Finding finding =
            findingsOf(stroll({}, ", 'lens': {'fov': 80}") + ", 'otherAspects': ['21:9']", Rule::WideFov).at(0);
        CHECK_NEAR(finding.value, 2 * degrees(std::atan(std::tan(radians(40)) * 21 / 9)), 1e-9);
        QCOMPARE(finding.aspects, std::vector<std::string>{"21:9"});
    }

    void findsACutThatChangesTooLittle() {
        const Finding finding = findingsOf(twoShots(20, 11), Rule::JumpCut).at(0);
        CHECK_NEAR(finding.value, 20.0, 1e-6);
        QCOMPARE(finding.start, 2.0);
        for (const std::string& fine : {twoShots(31, 10), twoShots(20, 5), twoShots(20, 10, 1), twoShots(0, 10)})
            QVERIFY(findingsOf(fine, Rule::JumpCut).empty());
    }

    void waivesOneFindingThroughARenameAndASave() {
        const Program program =
            compile(projectOf(flight("{'name': 'Curtain', 'position': [0, 0, -30], 'size': [5, 5, 0.01]}, {'name': "
                                     "'Wall', 'position': [0, 0, -60], 'size': [5, 5, 1]}",
                                     10)));
        Project project = waive(program.project, check(program).findings.at(0)).project;
        project = setValue(project, {refTo(*project.cameras[0])}, "name", "Other").project;
        const Report report = check(compile(parseProject(printProject(project, {}), {})));
        QVERIFY(report.findings[0].waived() && !report.findings[1].waived());
        QCOMPARE(summarise(report), "1 error");
    }

    void looksAgainAtATakeWhenTheLevelChanges() {
        const Program before =
            compile(projectOf(flight("{'name': 'Wall', 'position': [9, 0, -60], 'size': [5, 5, 1]}", 10)));
        const Program after = recompile(
            setValue(before.project, {refTo(*before.project.props[0])}, "position", Vec3{0, 0, -60}).project, before);
        QCOMPARE(check(after, {}, check(before)).count(true), 1);
    }

    void findsNothingInTheFinishedSamples() {
        for (const std::string name : {"courtyard", "chase", "cutscene", "dialogue", "keep"}) {
            const Project project = openProject(SOURCE_DIR "/resources/samples/" + name + ".railwright");
            QVERIFY(project.waivers.empty());
            QCOMPARE(summarise(check(compile(project, readLevels(project)))), "no findings");
        }
    }
};

TEST_SUITE(CheckTest)

} // namespace railwright::test::checkTest

#include "CheckTest.moc"
