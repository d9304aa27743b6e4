#include "core/survey/Survey.h"
#include "core/check/Check.h"
#include "core/document/Edits.h"
#include "core/io/project/ProjectFile.h"
#include "tests/support/Mazes.h"
#include "tests/support/Support.h"

namespace railwright::test::surveyTest {
namespace {

const std::string player = "'subjects': [{'name': 'Hero'}], 'cameras': [{'name': 'Chase', 'subject': 'Hero', 'body': "
                           "{'type': 'spring'}, 'collision': {'mode': 'smooth'}}";

/// A bare floor 20 m square, with two cameras that look down on it from the north and the south.
Project plain(const std::string& zones, const std::string& props = {}) {
    return projectOf("'props': [{'name': 'Floor', 'position': [0, -0.5, 0], 'size': [20, 1, 20]}" + props + "], " +
                     player +
                     ", {'name': 'North', 'subject': 'Hero', 'body': {'type': 'fixed', 'position': [0, 9, -40]}}, "
                     "{'name': 'South', 'subject': 'Hero', 'body': {'type': 'fixed', 'position': [0, 9, 40]}}, "
                     "{'name': 'East', 'subject': 'Hero', 'body': {'type': 'fixed', 'position': [40, 9, 0]}}], "
                     "'directors': [{'name': 'Play', 'subject': 'Hero', 'camera': 'South', 'zones': [" +
                     zones + "]}]");
}

Survey surveyOf(const Project& project) {
    return survey(compile(project), project.directors[0]->id);
}

QString rulesOf(const Survey& result) {
    QStringList keys;
    for (const SurveyFinding& finding : result.findings)
        keys << asText(std::string(nameOf(finding.rule).key) + ' ' + finding.camera);
    return keys.join(", ");
}

/// A row of rooms with a door between each two. The first has the chase camera, and each other a camera of its own,
/// high in a corner.
struct Rooms {
    Project project =
        projectOf(player + "], 'directors': [{'name': 'Play', 'subject': 'Hero', 'camera': 'Chase', 'blend': 0.5}]");
    Vec3 lastMiddle;
    Vec3 lastSize;

    explicit Rooms(SeededRandom& random) {
        const double width = random.between(8, 14);
        const auto count = static_cast<int>(random.between(2, 5));
        double west = -4;
        addBox(project, {west - 0.25, 3, 0}, {0.5, 6, width});
        for (int room = 0; room < count; ++room) {
            lastSize = {random.between(8, 14), 6, width};
            lastMiddle = {west + lastSize.x / 2, 0, 0};
            addBox(project, lastMiddle + Vec3{0.25, -0.5, 0}, {lastSize.x + 0.5, 1, width});
            const double door = random.between(-1, 1);
            const double half = room + 1 < count ? random.between(0.7, 1.5) : 0;
            for (const double side : {-1.0, 1.0}) {
                addBox(project, lastMiddle + Vec3{0.25, 3, side * (width / 2 + 0.25)}, {lastSize.x + 0.5, 6, 0.5});
                const double length = width / 2 - side * door - half;
                addBox(project, {west + lastSize.x + 0.25, 3, side * (width - length) / 2}, {0.5, 6, length});
            }
            if (room > 0)
                addZone(Vec3{west + 0.6, random.between(4.5, 5.5), width / 2 - 0.6});
            west += lastSize.x + 0.5;
        }
    }

    void addZone(Vec3 eye) {
        Camera camera{{.name = "Room"}, {}, "Hero"};
        camera.body.position = eye;
        project = add(project, camera).project;
        update(project.directors, project.directors[0]->id, [&](Director& director) {
            // The zone's margin ends at the walls of its room, so the doorways have the chase camera.
            director.zones.push_back(
                {"Room", project.cameras.back()->name, lastMiddle + worldUp * 2, lastSize - Vec3{1.2, 2, 0}});
        });
    }

    /// Plants a fault in the last room. Returns its rule, and a place on the floor that has it.
    std::pair<Rule, Vec3> plant(unsigned kind, SeededRandom& random) {
        const Vec3 eye = project.cameras.back()->body.position;
        const Vec3 spot = lastMiddle + Vec3{random.between(0.5, 2), 0, -random.between(0.5, 2)};
        const Vec3 away = unit(across(spot - eye, worldUp));
        const auto change = [&](const auto& how) { update(project.cameras, project.cameras.back()->id, how); };
        if (kind == 0) {
            addBox(project, spot - away * 0.9 + worldUp * 1.7, {1.3, 3.4, 0.2}, yawOf(away));
            return {Rule::SubjectHidden, spot};
        }
        if (kind == 1) {
            change([&](Camera& camera) {
                camera.chosenAim = AimType::Point;
                camera.aim.target = lastMiddle - Vec3{lastSize.x / 2, 0, 0};
                camera.lens.fov = 30;
            });
            return {Rule::SubjectOffscreen, spot};
        }
        change([&](Camera& camera) { camera.body = {.type = BodyType::Frame, .pitch = -90, .distance = 7}; });
        addBox(project, spot + worldUp * 8.5, {1, 0.5, 1});
        return {Rule::Clipping, spot};
    }
};

/// Whether the check finds a survey's fault when its walk is laid as a rail.
bool showsWhenBaked(Project project, const SurveyFinding& finding) {
    Rail rail = railThrough(finding.walk.positions);
    rail.points.back().hold = finding.walk.hold;
    append(project, rail);
    update(project.subjects, project.subjects[0]->id, [&](Subject& subject) { subject.rail = rail.name; });
    const Program program = compile(project);
    const double arrival = program.rails[0]->arrivals.back().time;
    return distance(finding.walk.positions.back(), finding.position) < 1e-5 &&
           std::ranges::any_of(
               checkTakes(program, {refTo(*project.directors[0])}).findings,
               [&](const Finding& found) { return found.rule == finding.rule && found.end > arrival; });
}

} // namespace

class SurveyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!canFindWalkableArea())
            QSKIP("this build has no Recast");
    }

    void reachesWhatCanBeWalkedOrDroppedTo() {
        const auto areaWith = [](const std::string& props) { return surveyOf(plain("", props)).floor.area(); };
        CHECK_NEAR(areaWith(""), 400, 8);
        // The player's middle keeps 0.3 m from a wall. A step of 0.45 m is climbed, and one of 0.7 m is not.
        CHECK_NEAR(areaWith(", {'name': 'Step', 'position': [0, 0, -7.5], 'size': [20, 0.9, 5]}"), 400, 8);
        CHECK_NEAR(areaWith(", {'name': 'Ledge', 'position': [0, 0, -7.5], 'size': [20, 1.4, 5]}"), 297, 8);
        CHECK_NEAR(areaWith(", {'name': 'Beam', 'position': [0, 2, -5], 'size': [22, 1, 1]}"), 284, 8);
        CHECK_NEAR(areaWith(", {'name': 'Below', 'position': [15, -4.5, 0], 'size': [10, 1, 10]}, {'name': 'Island', "
                            "'position': [-20, -0.5, 0], 'size': [10, 1, 10]}"),
                   500, 12);
    }

    void saysThatThePlayerHasNoFloor() {
        const Project project = plain("");
        CHECK_SAYS(errorFrom([&] {
                       std::ignore = surveyOf(
                           setValue(project, {refTo(*project.subjects[0])}, "position", Vec3{50, 0, 0}).project);
                   }),
                   "does not start on a floor");
    }

    void findsEachPlantedFaultAndNoErrorInACleanLevel() {
        for (unsigned seed = 0; seed < seedCount(6); ++seed) {
            SeededRandom random(seed);
            Rooms rooms(random);
            const Survey clean = surveyOf(rooms.project);
            QVERIFY2(clean.count(true) == 0, qPrintable(QString("seed %1: ").arg(seed) + rulesOf(clean)));
            const auto [rule, spot] = rooms.plant(seed % 3, random);
            const Survey faulty = surveyOf(rooms.project);
            const SurveyFinding* found = faulty.findingsByCell()[faulty.floor.nearestTo(spot)];
            QVERIFY2(found != nullptr && found->rule == rule,
                     qPrintable(QString("seed %1: ").arg(seed) + rulesOf(faulty)));
            for (const SurveyFinding& finding : faulty.findings)
                QVERIFY2(!finding.isError() || showsWhenBaked(rooms.project, finding),
                         qPrintable(QString("seed %1: ").arg(seed) + asText(finding.message)));
        }
    }

    void findsAFaultThatOnlyOneWayOfArrivingShows() {
        // In the overlap, East is live only for a player who has come from the west. The screen hides the overlap from
        // it.
        const Project project =
            plain("{'name': 'West', 'camera': 'South', 'position': [-3, 2, 0], 'size': [14, 4, 22]}, {'name': 'East', "
                  "'camera': 'East', 'position': [6, 2, 0], 'size': [8, 4, 22]}",
                  ", {'name': 'Screen', 'position': [4, 1.5, -5], 'size': [0.2, 3, 3]}");
        const Survey result = surveyOf(project);
        const auto hidden = std::ranges::find(result.findings, "East", &SurveyFinding::camera);
        QVERIFY(hidden != result.findings.end() && hidden->rule == Rule::SubjectHidden && hidden->object == "Screen");
        QVERIFY(showsWhenBaked(project, *hidden));
    }

    void findsAFaultThatOnlyOneFacingShows() {
        Project project = plain("", ", {'name': 'Wall', 'position': [0, 2, 10.5], 'size': [20, 9, 1]}");
        project = setValue(project, {refTo(*project.cameras[0])}, "collision.mode", "off").project;
        project = setValue(project, {refTo(*project.directors[0])}, "camera", "Chase").project;
        const Survey result = surveyOf(project);
        QVERIFY(result.count(true) > 0);
        for (const SurveyFinding& finding : result.findings)
            QVERIFY(finding.position.z > 4.5 && showsWhenBaked(project, finding));
    }

    void warnsOfFlickerFlippedControlsAndUnusedZones() {
        const auto zone = [](const std::string& camera, const std::string& more) {
            return "{'name': 'Z', 'camera': '" + camera + "', 'size': [22, 4, 8], " + more + '}';
        };
        QCOMPARE(rulesOf(surveyOf(plain(zone("East", "'position': [0, 2, -7]")))), "");
        QCOMPARE(rulesOf(surveyOf(plain(zone("East", "'position': [0, 2, -7], 'margin': 0")))).left(7), "flicker");
        QCOMPARE(rulesOf(surveyOf(plain(zone("East", "'position': [0, 2, -7]") + ',' +
                                        zone("East", "'position': [0, 2, 1.8]"))))
                     .left(7),
                 "flicker");
        QVERIFY(rulesOf(surveyOf(plain(zone("North", "'position': [0, 2, -7]")))).contains("control-flip North"));
        QCOMPARE(rulesOf(surveyOf(plain(zone("East", "'position': [0, 9, -7]")))), "unused-zone East");
        QCOMPARE(rulesOf(surveyOf(plain(zone("East", "'position': [0, 2, -7], 'priority': -1") + ',' +
                                        zone("South", "'position': [0, 2, -7]")))),
                 "unused-zone East");
    }

    void surveysEachGameStateAndHeedsAWaiver() {
        const Project project =
            plain("{'name': 'Z', 'camera': 'East', 'position': [0, 2, 0], 'size': [22, 4, 22], 'state': 'fight'}",
                  ", {'name': 'Screen', 'position': [12, 2, 0], 'size': [0.2, 9, 3]}");
        const Survey result = surveyOf(project);
        QCOMPARE(rulesOf(result), "subject-hidden East");
        QCOMPARE(result.findings[0].walk.state, "fight");
        QCOMPARE(surveyOf(waive(project, result.findings[0]).project).count(true), 0U);
    }

    void findsNothingInTheSample() {
        const Project project = openProject(SOURCE_DIR "/resources/samples/keep.railwright");
        const Program program = compile(project, readLevels(project));
        QCOMPARE(rulesOf(survey(program, project.directors[0]->id)), "");
        QVERIFY(checkTakes(program, {refTo(*project.directors[0])}).findings.empty());
    }
};

TEST_SUITE(SurveyTest)

} // namespace railwright::test::surveyTest

#include "SurveyTest.moc"
