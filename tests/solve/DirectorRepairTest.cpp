// Repair of what a survey finds. Each result is judged on runs that the repair never saw.

#include "core/io/FindingsText.h"
#include "core/solve/repair/ProposeRepair.h"
#include "core/solve/repair/director/RepairDirector.h"
#include "tests/support/PlayedLevel.h"

namespace railwright::test::directorRepairTest {

namespace {

Repair repaired(const PlayedLevel& level) {
    const Program program = level.program();
    return repairEverything(program, check(program), {{level.director(), share(level.surveyed())}});
}

QString rulesInOtherPlay(const Repair& result) {
    return rulesOf(survey(result.program, result.program.project.directors[0]->id, {.seed = 77}));
}

QString changesOf(const Repair& result) {
    QStringList lines;
    for (const auto& [thing, change] : result.changes)
        lines << asText(change);
    return lines.join(' ');
}

/// A floor with a screen that hides a part of it from a fixed camera.
PlayedLevel screened() {
    PlayedLevel level("'body': {'type': 'fixed', 'position': [0, 4, 12]}");
    level.box({-6, -1, -6}, {6, 0, 6});
    level.box({-2, 0, -2.2}, {2, 4, -2});
    return level;
}

} // namespace

class DirectorRepairTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void switchesCollisionOnBeforeAnythingElse() {
        PlayedLevel level("'body': {'type': 'orbit'}");
        level.box({-4, -1, -4}, {4, 0, 4});
        level.box({-9, 0, 4}, {9, 9, 4.2});
        const Repair result = repaired(level);
        QCOMPARE(changesOf(result), "Camera \"Main\": collision off → smooth.");
        QCOMPARE(rulesInOtherPlay(result), "");
    }

    void sendsABlendRoundTheLevel() {
        PlayedLevel level("'body': {'type': 'fixed', 'position': [6, 5, 12]}");
        level.box({-4, -1, -4}, {4, 0, 4});
        level.box({-0.5, 0, 11.5}, {0.5, 7, 12.5});
        level.fixedCamera("West", {-6, 5, 12});
        level.zone("West", {-9, -1, -9}, {0, 5, 9});
        level.changeDirector(
            [](Director& director) { director.transitions = {{.route = runtime::BlendRoute::Direct}}; });
        const Repair result = repaired(level);
        QCOMPARE(result.program.project.cameras, level.project.cameras);
        CHECK_SAYS(changesOf(result), "blends for 1 s, clear of the level");
        QCOMPARE(rulesInOtherPlay(result), "");
    }

    void tunesARigThatThePlayerOutruns() {
        PlayedLevel level(
            "'body': {'type': 'frame', 'pitch': -90, 'distance': 10, 'stiffness': 4}, 'lens': {'fov': 30}");
        level.box({-8, -1, -8}, {8, 0, 8});
        const Repair result = repaired(level);
        QCOMPARE(result.changes.size(), 1U);
        QVERIFY(result.program.project.cameras[0]->body.maxLag > 0 &&
                result.program.project.cameras[0]->lens.fov == 30);
        QCOMPARE(rulesInOtherPlay(result), "");
    }

    void steadiesABorderThatFlickers() {
        for (const bool isLow : {false, true}) {
            PlayedLevel level("'body': {'type': 'fixed', 'position': [0, 9, 20]}");
            level.box({-4, -1, -4}, {4, 0, 4});
            level.fixedCamera("Other", {9, 9, 20});
            level.zone("Other", {-5, 0, -5}, {5, isLow ? 1.6 : 4, 0});
            level.changeDirector([&](Director& director) { director.zones[0].margin = isLow ? 0.5 : 0; });
            QCOMPARE(rulesOf(level.surveyed()).left(7), "flicker");
            const Repair result = repaired(level);
            QCOMPARE(rulesInOtherPlay(result), "");
            // The low zone grows by the player's jump.
            const double height = 1.6 + Movement().jumpHeight;
            CHECK_SAYS(changesOf(result), isLow ? QString("and %1 m high").arg(height, 0, 'f', 1) : "a margin of");
        }
    }

    void movesACameraThenABorderAndOnlyThenAddsACamera() {
        PlayedLevel level = screened();
        const Repair moved = repaired(level);
        QVERIFY(moved.program.project.directors == level.project.directors && moved.changes.size() == 1);
        QCOMPARE(rulesInOtherPlay(moved), "");

        level.changeCamera(0, [](Camera& camera) { camera.locked = true; });
        const Repair added = repaired(level);
        QVERIFY(added.program.project.cameras.size() == 2 &&
                added.program.project.cameras[0] == level.project.cameras[0]);
        QVERIFY(!rulesInOtherPlay(added).contains("subject"));

        level.fixedCamera("Above", {0, 30, -2.1});
        level.zone("Above", {-7, 0, -7}, {7, 4, -3});
        level.changeDirector([](Director& director) { director.blend = 0; });
        const Repair bordered = repaired(level);
        QCOMPARE(bordered.program.project.cameras, level.project.cameras);
        QCOMPARE(bordered.program.project.directors[0]->zones.size(), 1U);
        QVERIFY(!rulesInOtherPlay(bordered).contains("subject"));
    }

    void sparesALockedCameraAndAnotherDirectorThatDependOnWhatItWouldMove() {
        PlayedLevel level = screened();
        Camera twin = *level.project.cameras[0];
        std::tie(twin.name, twin.like, twin.locked) = std::tuple("Twin", "Main", true);
        append(level.project, twin);
        QCOMPARE(repaired(level).program.project.cameras[1]->body.position, twin.body.position);

        // The other player is seen only through a slit that is in line with the camera.
        PlayedLevel shared = screened();
        shared.box({-0.4, 2, 40}, {0.4, 2.5, 40.8});
        for (const Bounds& side : {Bounds{{-9, -9, 24}, {-0.5, 30, 24.2}},
                                   {{0.5, -9, 24}, {9, 30, 24.2}},
                                   {{-0.5, 4.5, 24}, {0.5, 30, 24.2}}})
            shared.box(side.low, side.high);
        append(shared.project, Subject{{.name = "Other"}, {.position = {0, 2.5, 40.4}}});
        update(shared.project.subjects, shared.project.lastId, [](Subject& other) { other.movement.jumpHeight = 0; });
        Camera follower = *shared.project.cameras[0];
        std::tie(follower.name, follower.like, follower.subject) = std::tuple("Follower", "Main", "Other");
        follower.overrides = {"subject"};
        append(shared.project, follower);
        append(shared.project, Director{{.name = "Second"}, "Other", "Follower"});
        const Id second = shared.project.lastId;
        const Repair result = repaired(shared);
        QVERIFY(result.mendedInSurveys > 0);
        QCOMPARE(rulesOf(survey(result.program, second)), rulesOf(survey(shared.program(), second)));
    }

    void mendsOnlyTheFindingThatIsChosen() {
        PlayedLevel level = screened();
        level.box({20, -1, -3}, {26, 0, 3});
        level.box({22, 0, 0}, {24, 4, 0.2});
        level.fixedCamera("Far", {23, 4, 12});
        level.zone("Far", {19, 0, -4}, {27, 4, 4});
        level.changeDirector([](Director& director) { director.starts = {{{23, 0, 2}}}; });
        const Survey before = level.surveyed();
        QCOMPARE(rulesOf(before), "subject-hidden Main, subject-hidden Far");
        const Repair result = repair(level.program(), before, before.findings[1]);
        QCOMPARE(rulesInOtherPlay(result), "subject-hidden Main");
        CHECK_SAYS(proposalOf(result).summary, "mend 1 finding, leaving 1 error");
    }

    void leavesNoMoreOfAnyKindAndEndsWithTheTrueCount() {
        for (unsigned seed = 0; seed < seedCount(2); ++seed) {
            // Rooms in a row, each with its own camera, and an island that nobody reaches.
            SeededRandom random(seed);
            PlayedLevel level;
            level.box({-3, -1, -15}, {3, 0, 3});
            level.box({60, -1, 0}, {90, 0, 30});
            level.changeDirector([](Director& director) { director.blend = 0; });
            for (int room = 0; room < 3; ++room) {
                const std::string name = "Room " + std::to_string(room);
                level.fixedCamera(name, Vec3{0, 6, -6.0 * room} + random.within(2.5));
                level.zone(name, {-4, 0, -6.0 * room - 3}, {4, 4, -6.0 * room + 3});
                level.wallWithGap(-6.0 * room - 3, 4, random.between(-1, 1), 1.5);
            }
            const Survey before = level.surveyed();
            const Repair result = repaired(level);
            const Survey after = survey(compile(result.program.project), level.director());
            QVERIFY(isWithin(tallyOf(after.findings), tallyOf(before.findings)));
            QVERIFY2(after.count(true) < before.count(true), qPrintable(rulesOf(after)));
            QVERIFY(result.program.project.cameras.size() <= level.project.cameras.size() + 1);
            const Report report = check(result.program);
            QVERIFY(asText(printRepair(result))
                        .endsWith(asText("leaving " +
                                         summarise(after.count(true) + report.count(true),
                                                   after.count(false) + report.count(false)) +
                                         ".\n")));
        }
    }
};

TEST_SUITE(DirectorRepairTest)

} // namespace railwright::test::directorRepairTest

#include "DirectorRepairTest.moc"
