// What the survey finds, and how it says so.

#include "core/check/Check.h"
#include "core/document/Edits.h"
#include "core/document/Values.h"
#include "core/io/SurveyOutput.h"
#include "core/io/project/ProjectFile.h"
#include "tests/support/PlayedLevel.h"

namespace railwright::test::surveyTest {

namespace {

/// A bare floor 20 m square, with cameras that look down on it from the south, the north and the east.
PlayedLevel plain(Vec3 offset = {}) {
    PlayedLevel level("'body': {'type': 'fixed', 'position': [0, 0, 0]}", offset);
    level.changeCamera(0, [&](Camera& camera) { camera.body.position = offset + Vec3{0, 9, 40}; });
    level.box({-10, -1, -10}, {10, 0, 10});
    level.fixedCamera("North", {0, 9, -40});
    level.fixedCamera("East", {40, 9, 0});
    return level;
}

/// A closed room 8 m square, for a camera that follows the player.
PlayedLevel room(const std::string& camera) {
    PlayedLevel level(camera);
    level.box({-4, -1, -4}, {4, 0, 4});
    for (const double side : {-4.1, 4.1}) {
        level.box({side - 0.1, 0, -4}, {side + 0.1, 5, 4});
        level.box({-4, 0, side - 0.1}, {4, 5, side + 0.1});
    }
    return level;
}

void changeLastZone(PlayedLevel& level, const std::function<void(Zone&)>& change) {
    level.changeDirector([&](Director& director) { change(director.zones.back()); });
}

/// Whether the check finds a survey's fault in the take that the editor plays for it.
bool showsWhenReplayed(const Program& program, const SurveyFinding& finding) {
    const Program replayed = replaying(program, finding);
    return std::ranges::any_of(
        checkTakes(replayed, {{Kind::Director, finding.director}}).findings, [&](const Finding& found) {
            return found.rule == finding.rule && found.end >= replayed.recording->start + finding.time;
        });
}

std::string jsonOf(const Survey& result, const Program& program) {
    return printSurveyJson(result, playerOf(program, *program.subjects[0]));
}

} // namespace

class SurveyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsAFaultThatOnlyOneWayOfArrivingShows() {
        // In the overlap, East is live only for a player who has come from the west. The screen hides the overlap from
        // it.
        PlayedLevel level = plain();
        level.zone("East", {2, 0, -11}, {10, 4, 11});
        level.zone("Main", {-10, 0, -11}, {4, 4, 11});
        const std::string screen = level.box({3.9, 0, -6.5}, {4.1, 3, -3.5});
        const Survey result = level.surveyed();
        const auto hidden = std::ranges::find_if(result.findings, [](const SurveyFinding& finding) {
            return finding.camera == "East" && !finding.inChange;
        });
        QVERIFY(hidden != result.findings.end() && hidden->rule == Rule::SubjectHidden && hidden->object == screen);
        QVERIFY(hidden->replay.start.x < 2 && hidden->position.x > 1.5 && showsWhenReplayed(level.program(), *hidden));
    }

    void reportsACameraWithNoCollisionOnceHoweverManyWallsItCuts() {
        for (const std::string body : {"spring", "orbit"}) {
            const PlayedLevel level = room("'body': {'type': '" + body + "'}");
            const Survey result = level.surveyed();
            QCOMPARE(rulesOf(result), "clipping Main");
            QVERIFY(result.findings[0].area > 50 && showsWhenReplayed(level.program(), result.findings[0]));
            CHECK_SAYS(result.findings[0].message, "Turn on its collision");
        }
    }

    /// A spring of stiffness k trails a runner by 2 v / sqrt(k), which is 8 m. From 10 m up, 20 degrees show 1.8 m each
    /// way.
    void findsAPlayerWhoOutrunsTheCameraOnlyInMotion() {
        PlayedLevel level(
            "'body': {'type': 'frame', 'pitch': -90, 'distance': 10, 'stiffness': 4}, 'lens': {'fov': 20}");
        level.box({-8, -1, -8}, {8, 0, 8});
        const Survey result = level.surveyed();
        QCOMPARE(rulesOf(result), "subject-offscreen Main");
        const Replay& replay = result.findings[0].replay;
        QVERIFY(replay.seconds() < 2 && replay.steps.size() < 4 && replay.steps[0].to);
        QVERIFY(showsWhenReplayed(level.program(), result.findings[0]));
        level.changePlayer([](Subject& hero) { hero.movement.speed = 1; });
        QCOMPARE(rulesOf(level.surveyed()), "");
    }

    void findsACeilingThatTheCameraMeetsOnlyInAJump() {
        PlayedLevel level("'body': {'type': 'follow', 'distance': 3, 'height': 2.5}");
        level.box({-3, -1, -3}, {3, 0, 3});
        level.box({-4, 3.3, -4}, {4, 3.5, 4});
        const Survey result = level.surveyed();
        QCOMPARE(rulesOf(result), "clipping Main");
        CHECK_SAYS(result.findings[0].message, "when the player jumps");
        level.changePlayer([](Subject& hero) { hero.movement.jumpHeight = 0.3; });
        QCOMPARE(rulesOf(level.surveyed()), "");
    }

    void triesEachEndOfABindingAndEachAspect() {
        PlayedLevel level("'body': {'type': 'frame', 'pitch': -90, 'distance': 5, 'maxLag': 0.5}");
        level.box({-3, -1, -3}, {3, 0, 3});
        level.box({-3, 12, -3}, {3, 12.2, 3});
        QCOMPARE(rulesOf(level.surveyed()), "");
        level.changeCamera(
            0, [](Camera& camera) { camera.bindings = {{"body.distance", "zoom", {{0, 5}, {2, 15}, {3, 5}}}}; });
        const Survey zoomed = level.surveyed();
        QCOMPARE(zoomed.count(true), 1U);
        QVERIFY(zoomed.findings[0].replay.parameter == (ParameterValue{"zoom", 2}) &&
                showsWhenReplayed(level.program(), zoomed.findings[0]));

        // The floor's near corners are 18 degrees off the middle, which 16:9 shows and a square picture does not.
        PlayedLevel wide = plain();
        wide.changeCamera(
            0, [](Camera& camera) { std::tie(camera.chosenAim, camera.lens.fov) = std::pair(AimType::Point, 28.0); });
        QCOMPARE(rulesOf(wide.surveyed()), "");
        wide.project = setValue(wide.project, {Ref()}, "otherAspects", std::vector<std::string>{"1:1"}).project;
        CHECK_SAYS(wide.surveyed().findings.at(0).message, "At 1:1: ");
    }

    void waitsForARailCameraToPlayToItsEnd() {
        PlayedLevel level("'body': {'type': 'rail', 'rail': 'Rail'}");
        Rail rail = railThrough({{-20, 6, 20}, {20, 6, 20}});
        rail.duration = 20;
        append(level.project, rail);
        level.box({-3, -1, -3}, {3, 0, 3});
        level.box({-5.1, 0, 19.9}, {-4.9, 9, 20.1});
        const Survey result = level.surveyed();
        QCOMPARE(rulesOf(result), "clipping Main");
        CHECK_NEAR(result.findings[0].time, 20.0 * 15 / 40, 0.2);
    }

    void findsNoFaultOnAFerryHighOverNothing() {
        for (const double seconds : {2.3, 3.7}) {
            PlayedLevel level("'body': {'type': 'frame', 'pitch': -90, 'distance': 16, 'maxLag': 1}", {0, 30, 0});
            level.changeCamera(0, [](Camera& camera) {
                camera.bounds = {{0, 46, 0}, {90, 9, 90}};
                camera.lens.farPlane = 25;
            });
            level.box({-2, -1, -2}, {2, 0, 2});
            level.movingBox({-1.5, -0.4, -5}, {1.5, 0, -2}, {0, 0, -13}, seconds, true);
            QCOMPARE(rulesOf(level.surveyed()), "");
        }
    }

    void takesNoRoofOrLoftForMostOfTheLevel() {
        const std::string close = "'body': {'type': 'frame', 'pitch': -90, 'distance': 2.5, 'maxLag': 0.1}";
        PlayedLevel street(close);
        street.box({-12, -1, -6}, {12, 0, 6});
        street.box({2, 0, -6}, {12, 9, 6});
        street.box({-12, 0, -6}, {-2, 9, 6});
        QCOMPARE(rulesOf(street.surveyed()), "");
        PlayedLevel house = room(close);
        for (const double storey : {6, 9, 12}) {
            house.box({-4.2, storey, -4.2}, {4.2, storey + 0.2, 4.2});
            QCOMPARE(rulesOf(house.surveyed()), storey < 12 ? "" : "unreached");
        }
    }

    void warnsOfFlickerFlippedControlsAndUnusedZones() {
        const auto rulesWith = [](const std::string& camera, const std::function<void(Zone&)>& change,
                                  const std::optional<Zone>& other = {}) {
            PlayedLevel level = plain();
            level.zone(camera, {-11, 0, -11}, {11, 4, -3});
            changeLastZone(level, change);
            if (other)
                level.changeDirector([&](Director& director) { director.zones.push_back(*other); });
            return rulesOf(level.surveyed());
        };
        const auto unchanged = [](Zone& /*zone*/) {};
        QCOMPARE(rulesWith("East", unchanged), "");
        QCOMPARE(rulesWith("East", [](Zone& zone) { zone.margin = 0; }).left(7), "flicker");
        QCOMPARE(rulesWith("East", unchanged, Zone{"Next", "East", {0, 2, 1.8}, {22, 4, 8}}).left(7), "flicker");
        // The aim point is 1.5 m up, and a jump takes it 0.4 m past the margin.
        QCOMPARE(rulesWith("East", [](Zone& zone) { zone.position.y = -0.3; }).left(7), "flicker");
        QCOMPARE(rulesWith("North", unchanged), "control-flip North");
        QCOMPARE(rulesWith("East", [](Zone& zone) { zone.position.y = 9; }), "unused-zone East");
        QCOMPARE(rulesWith(
                     "East", [](Zone& zone) { zone.priority = -1; }, Zone{"Over", "Main", {0, 2, -7}, {22, 4, 8}}),
                 "unused-zone East");
    }

    void reportsFloorThatItDidNotReachIfThatIsMostOfTheLevelOrHasAZone() {
        PlayedLevel level = room("'body': {'type': 'frame', 'pitch': -90, 'distance': 2.5, 'maxLag': 0.1}");
        level.box({-4.2, 6, -4.2}, {4.2, 6.2, 4.2});
        level.box({30, -1, 0}, {36, 0, 6});
        const Survey roofed = level.surveyed();
        QCOMPARE(rulesOf(roofed), "");
        CHECK_NEAR(roofed.floor->unreachedArea(), 8.4 * 8.4 + 36, 0.1);
        level.zone("Main", {30, 0, 0}, {36, 4, 6});
        QCOMPARE(rulesOf(level.surveyed()), "unreached Main");
        level.box({50, -1, 0}, {56, 0, 6});
        const Survey most = level.surveyed();
        QCOMPARE(rulesOf(most), "unreached, unreached Main");
        level.project = waive(level.project, most.findings[0]).project;
        QCOMPARE(rulesOf(level.surveyed()), "unreached Main");
        level.changeDirector([](Director& director) { director.starts = {{{33, 0, 3}}}; });
        QCOMPARE(rulesOf(level.surveyed()), "");
    }

    void surveysAGameStateThatIsSetWhileThePlayerIsInAnotherZone() {
        // East wins in the first zone only if it is entered later, which there only setting its state can do.
        PlayedLevel level = plain();
        level.zone("East", {-11, 0, -11}, {11, 4, 11});
        changeLastZone(level, [](Zone& zone) { zone.state = "fight"; });
        level.zone("Main", {-11, 0, -11}, {11, 4, 11});
        level.changeDirector([](Director& director) { director.blend = 0; });
        level.box({12, -2, -1.5}, {12.2, 6, 1.5});
        const Survey result = level.surveyed();
        QVERIFY(result.count(true) == 1 && rulesOf(result).startsWith("subject-hidden East"));
        QCOMPARE(result.findings[0].replay.state, "fight");
        QVERIFY(showsWhenReplayed(level.program(), result.findings[0]));
    }

    void waivesACauseAndNoOtherOrOnePatchByItsPlace() {
        PlayedLevel level = plain();
        level.box({-6, 0, 0}, {-4, 4, 0.2});
        const Survey one = level.surveyed();
        level.project = waive(level.project, one.findings.at(0)).project;
        QCOMPARE(rulesOf(level.surveyed()), "");
        const std::string second = level.box({4, 0, 0}, {6, 4, 0.2});
        const Survey two = level.surveyed();
        QCOMPARE(two.count(true), 1U);
        QCOMPARE(std::ranges::find(two.findings, 0U, &SurveyFinding::waiver)->object, second);
        append(level.project, Waiver{.take = "Play", .rule = Rule::SubjectHidden, .position = Vec3{5, 0, -2}});
        QCOMPARE(rulesOf(level.surveyed()), "");
    }

    void findsTheSameWhereverTheSceneStands() {
        const auto surveyAt = [](Vec3 offset) {
            PlayedLevel level = plain(offset);
            level.wallWithGap(-4, 10, 0, 0.76);
            return level.surveyed();
        };
        const Survey first = surveyAt({});
        QCOMPARE(first.count(true), 2U);
        for (const Vec3 offset : {Vec3{0.06, 0, 0}, Vec3{-0.13, 0.02, 0.21}}) {
            const Survey moved = surveyAt(offset);
            QCOMPARE(rulesOf(moved), rulesOf(first));
            CHECK_NEAR(moved.floor->area(), first.floor->area(), 1e-3);
            CHECK_NEAR(moved.findings[0].area, first.findings[0].area, 1e-3);
        }
    }

    void findsTheSameAfterAnEditWhetherOrNotItHasAnEarlierSurvey() {
        PlayedLevel level = plain();
        level.box({-6, 0, 0}, {-4, 4, 0.2});
        level.box({16, 0, 15}, {24, 12, 25});
        level.zone("East", {2, 0, -11}, {11, 4, -3});
        const std::vector<std::function<void()>> edits{
            [&] { changeLastZone(level, [](Zone& zone) { zone.position.x -= 9; }); },
            [&] {
                level.changeDirector([](Director& director) {
                    director.transitions = {{.to = "East", .route = runtime::BlendRoute::Direct}};
                });
            },
            [&] { level.changeCamera(0, [](Camera& camera) { camera.body.position.x = -30; }); },
            [&] { level.zone("North", {-11, 0, 4}, {-6, 4, 11}); },
            [&] { level.changeDirector([](Director& director) { director.zones.erase(director.zones.begin()); }); }};
        Survey latest = level.surveyed();
        for (const auto& edit : edits) {
            const std::string before = jsonOf(latest, level.program());
            edit();
            const Program program = level.program();
            const Survey quick = survey(program, level.director(), {}, {}, latest);
            QVERIFY(quick.floor == latest.floor && jsonOf(quick, program) != before);
            QCOMPARE(jsonOf(quick, program), jsonOf(survey(program, level.director()), program));
            latest = quick;
        }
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
