// Where the survey finds that a player can go.

#include "core/bake/CharacterController.h"
#include "core/document/Edits.h"
#include "tests/support/Mazes.h"
#include "tests/support/PlayedLevel.h"
#include "tests/support/SeededPlayer.h"

namespace railwright::test::reachTest {

namespace {

const std::string overhead = "'body': {'type': 'frame', 'pitch': -90, 'distance': 16}";

PlayedLevel seededLevel(SeededRandom& random) {
    const Vec3 offset = random.within(30);
    PlayedLevel level(overhead, offset, random.between(0, 360));
    // The start, and the grid with it, is at no round place among the walls.
    const Vec3 start = level.inWorld(across(random.within(1), worldUp));
    level.changePlayer([&](Subject& hero) { hero.position = start; });
    return level;
}

void setMovement(PlayedLevel& level, const Movement& movement) {
    level.changePlayer([&](Subject& hero) { hero.movement = movement; });
}

/// The share of the frames of some random play in which the player stands where the survey has no floor.
double shareMissed(const Program& level, const Subject& hero, unsigned runs) {
    const Player player{0, {hero.position, 0, hero.aimHeight, hero.height}, hero.movement, level.scenery};
    const WalkableArea floor = findWalkableArea(player, {}, 0.5);
    const SceneSnapshot& world = level.scenery->still();
    SeededRandom random(3);
    double stood = 0;
    double missed = 0;
    for (unsigned run = 0; run < runs; ++run) {
        const auto from = static_cast<std::size_t>(random.between(0, static_cast<double>(floor.cells.size())));
        const RecordedMotion played = seededPlay(world, hero, floor.cells[from].position, 5, random);
        for (std::size_t frame = 0; frame < played.poses.size(); frame += 6) {
            const Vec3 feet = played.poses[frame].position;
            if (std::abs(world.floorBelow(feet + worldUp * 0.01).value_or(infinity) - feet.y) > 1e-6)
                continue;
            const auto isHere = [&](CellIndex cell) {
                return std::abs(floor.cells[cell].position.y - feet.y) < hero.height / 3;
            };
            stood += 1;
            missed += std::ranges::any_of(floor.cellsNear(floor.grid.squareOf(feet), 1), isHere) ? 0 : 1;
        }
    }
    return missed / stood;
}

} // namespace

class ReachTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void measuresWhatCanBeWalkedOrDroppedToAndWhatCannot() {
        const auto floorWith = [](const std::vector<Bounds>& boxes) {
            PlayedLevel level;
            setMovement(level, {.speed = 4, .jumpHeight = 0});
            level.box({-10, -1, -10}, {10, 0, 10});
            for (const auto& [low, high] : boxes)
                level.box(low, high);
            return level.floor();
        };
        CHECK_NEAR(floorWith({}).area(), 400, 0.01);
        // A step of 0.45 m is climbed, and one of 0.7 m is not. The strip beside a wall may count or not.
        CHECK_NEAR(floorWith({{{-9, -1, -9}, {9, 0.45, -5}}}).area(), 400, 0.01);
        const WalkableArea ledge = floorWith({{{-10, -1, -10}, {10, 0.7, -5}}});
        CHECK_NEAR(ledge.area(), 297, 4);
        CHECK_NEAR(ledge.unreachedArea(), 100, 0.01);
        CHECK_NEAR(floorWith({{{-11, 1.5, -5.5}, {11, 2.5, -4.5}}}).area(), 287, 4);
        const WalkableArea islands =
            floorWith({{{10, -5, -5}, {20, -4, 5}}, {{-25, -1, -5}, {-15, 0, 5}}, {{900, -1, 0}, {910, 0, 20}}});
        CHECK_NEAR(islands.area(), 500, 4);
        CHECK_NEAR(islands.unreachedArea(), 300, 0.01);
        // The ground inside a block is no floor, and its top is.
        CHECK_NEAR(floorWith({{{2, 0, 2}, {8, 5, 8}}}).unreachedArea(), 36, 0.01);
    }

    void passesEveryGapThatTheCapsuleFitsAndNoOther() {
        for (unsigned seed = 0; seed < seedCount(90); ++seed) {
            SeededRandom random(seed);
            PlayedLevel level = seededLevel(random);
            const double radius = random.between(0.15, 0.5);
            const bool fits = seed % 4 != 0;
            setMovement(level, {.speed = 2, .jumpHeight = 0, .radius = radius});
            level.box({-3, -1, -6}, {3, 0, 2});
            level.wallWithGap(-3, 6, random.between(-1.5, 1.5), 2 * radius + (fits ? 0.03 : -0.02));
            QVERIFY2(reaches(level.floor(), level.inWorld({0, 0, -5})) == fits,
                     qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void crossesAPlankThatIsNarrowerThanASquare() {
        for (unsigned seed = 0; seed < seedCount(8); ++seed) {
            SeededRandom random(seed);
            PlayedLevel level = seededLevel(random);
            setMovement(level, {.speed = 2, .jumpHeight = 0});
            level.box({-2, -1, -2}, {2, 0, 2});
            level.box({0, -0.1, -10}, {0.15, 0, -2});
            level.box({-2, -1, -14}, {2, 0, -10});
            QVERIFY2(reaches(level.floor(), level.inWorld({0, 0, -13})), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    /// With n jumps of height h, a player gains n h and a step. To a level floor, whose edge it may meet a step low,
    /// each jump lasts at most as long as rising by h and falling by h and a share of that step.
    void jumpsAsHighAndAsFarAsItsMovementAllows() {
        for (unsigned seed = 0; seed < seedCount(24); ++seed) {
            SeededRandom random(seed);
            PlayedLevel level = seededLevel(random);
            const Movement movement{random.between(3, 9), random.between(0.7, 1.6), 1 + static_cast<int>(seed / 4 % 2),
                                    random.between(10, 30)};
            setMovement(level, movement);
            const double step = 0.28 * 1.8;
            const auto fallTime = [&](double metres) { return std::sqrt(2 * metres / movement.gravity); };
            const bool can = seed % 2 == 0;
            const bool goesUp = seed / 2 % 2 == 0;
            const double height = goesUp ? movement.jumps * movement.jumpHeight + step + (can ? -0.2 : 0.1) : 0;
            const double gap =
                goesUp ? 0
                       : movement.speed * movement.jumps *
                             (can ? 1.9 * fallTime(movement.jumpHeight)
                                  : 1.05 * (fallTime(movement.jumpHeight) + fallTime(movement.jumpHeight + step)));
            level.box({-3, -1, -3}, {3, 0, 3});
            level.box({-3, -1, -9 - gap}, {3, height, -3 - gap});
            QVERIFY2(reaches(level.floor(), level.inWorld({0, height, -7 - gap})) == can,
                     qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void ridesALiftOrAFerryAndWaitsForADoor() {
        for (unsigned seed = 0; seed < seedCount(9); ++seed) {
            SeededRandom random(seed);
            PlayedLevel level = seededLevel(random);
            setMovement(level, {.speed = 4, .jumpHeight = 0});
            const Vec3 way = std::array<Vec3, 3>{{{0, 6, 0}, {0, 0, -9}, {}}}.at(seed % 3);
            level.box({-3, -1, -3}, {3, 0, 3});
            level.box(Vec3{-3, -1, way == Vec3() ? -3.0 - 9 : -12} + way, Vec3{3, 0, way == Vec3() ? -3.0 : -6} + way);
            if (way == Vec3()) {
                level.wallWithGap(-4, 6, 0, 2);
                level.movingBox({-1, 0, -4.05}, {1, 3, -3.95}, {2, 0, 0}, random.between(1, 8), seed % 2 == 0);
            } else {
                level.movingBox({-1.5, -0.5, -6}, {1.5, 0, -3}, way, random.between(2, 6), seed % 2 == 0);
            }
            const Vec3 beyond = level.inWorld(way + Vec3{0, 0, -10});
            QVERIFY2(reaches(level.floor(), beyond), qPrintable(QString("seed %1").arg(seed)));
            update(level.project.levels, level.project.levels[0]->id, [](Level& still) { still.animation.clear(); });
            QVERIFY(!reaches(level.floor(), beyond));
        }
    }

    void ridesALiftWhateverElseMoves() {
        PlayedLevel level;
        setMovement(level, {.speed = 4, .jumpHeight = 0, .stepHeight = 0.3});
        level.box({-3, -1, -3}, {3, 0, 3});
        level.box({-3, 5, -12}, {3, 6, -6});
        level.movingBox({-1.5, -0.5, -6}, {1.5, 0, -3}, {0, 6, 0}, 2, true);
        level.movingBox({50, 50, 50}, {51, 51, 51}, {9, 0, 0}, 256, true);
        QVERIFY(reaches(level.floor(), {0, 6, -10}));
    }

    void walksWithNoStepHeight() {
        PlayedLevel level;
        setMovement(level, {.jumpHeight = 0, .stepHeight = 0});
        level.box({-3, -1, -3}, {3, 0, 3});
        CHECK_NEAR(level.floor().area(), 36, 0.01);
    }

    void carriesADrivenCharacterOnAFloorThatMoves() {
        PlayedLevel level;
        level.movingBox({-2, -0.5, -2}, {2, 0, 2}, {6, 3, 0}, 3, true);
        const Program program = level.program();
        CharacterController character({}, program.scenery->at(0));
        for (int frame = 1; frame <= 300; ++frame) {
            const double time = frame / 60.0;
            character.step(program.scenery->at(time), {}, 1.0 / 60);
            CHECK_NEAR(character.pose().position, Vec3(2, 1, 0) * (3 - std::abs(time - 3)), 1e-4);
        }
    }

    /// The slab's underside falls from 3 m at 1 m/s, so it meets the head after 1.2 s.
    void endsAReplayWhenThePlayerIsCrushed() {
        PlayedLevel level;
        level.box({-3, -1, -3}, {3, 0, 3});
        level.movingBox({-2, 3, -2}, {2, 3.3, 2}, {0, -3, 0}, 3, false);
        const Program program = level.program();
        CHECK_NEAR(perform({.steps = {{3}}}, playerOf(program, *program.subjects[0])).motion.duration(), 1.2, 0.02);
    }

    void keepsACharacterWhoTurnsBackAtALedgeOutOfTheBlock() {
        PlayedLevel level;
        level.box({-3, -9, -3}, {3, 0, 3});
        level.box({3.2, -9, 1}, {6, 0, 3}); // Half of the runs fall into the crack beside this.
        const Program program = level.program();
        SeededRandom random(1);
        for (int run = 0; run < 400; ++run) {
            CharacterController character({{random.between(1.5, 3), 0, 2.0 * (run % 2)}}, program.scenery->still());
            const double turnsAt = random.between(5, 40);
            for (int frame = 0; frame < 90; ++frame) {
                character.step(program.scenery->still(),
                               {.running = true, .direction = Vec3{frame < turnsAt ? 0.5 - 0.4 * (run % 2) : -1, 0, 0}},
                               1.0 / 60);
                QVERIFY(clearance(level.project, character.feet() + worldUp) > 0);
            }
        }
    }

    void alsoSetsOutFromStartsAndFromAKeptRun() {
        PlayedLevel level;
        for (const double x : {0, 40, 80})
            level.box({x - 2, -1, -2}, {x + 2, 0, 2});
        CHECK_NEAR(level.floor().area(), 16, 0.01);
        level.changeDirector([](Director& director) { director.starts = {{{40, 0, 1}}}; });
        CHECK_NEAR(level.floor().area(), 32, 0.01);

        Rail flight = railThrough({{}, {40, 9, 0}, {80, 0, 0}});
        flight.points.back().hold = 1;
        append(level.project, flight);
        level.changePlayer([&](Subject& hero) { hero.run = flight.name; });
        CHECK_NEAR(level.floor().area(), 48, 0.01);

        level.changeDirector([](Director& director) { director.starts.push_back({{20, 0, 0}}); });
        CHECK_SAYS(errorFrom([&] { std::ignore = level.floor(); }), "start 2 is not on a floor");
        level.changePlayer([](Subject& hero) { std::tie(hero.run, hero.position) = std::tuple("", Vec3{20, 0, 0}); });
        CHECK_SAYS(errorFrom([&] { std::ignore = level.floor(); }), "does not start on a floor");
    }

    void goesOnForKilometres() {
        PlayedLevel level;
        level.box({-1, -1, -1}, {2000, 0, 1});
        CHECK_NEAR(level.floor().area(), 4002, 0.1);
    }

    void hasAFloorWhereverRandomPlayStandsInRealLevels() {
        if (realLevel("dungeon.obj").empty())
            QSKIP("../shared/levels is absent");
        Subject islander{{}, {.position = {0, 0.5, 0}}, 1.05, 0.8};
        islander.movement = {4.2, 0.98, 2, 25};
        for (const auto& [name, hero] : {std::pair("dungeon.obj", Subject{{}, {.position = {38, 10, 0}}}),
                                         {"zdm2.glb", Subject{{}, {.position = {0, -3.62, 0}}}},
                                         {"living_room.glb", Subject{{}, {.position = {0, 1, 5}}}},
                                         {"platformer.glb", islander}}) {
            const double missed = shareMissed(realLevelProgram(name), hero, seedCount(300));
            qInfo("%s: %.3f%% of the places where the player stood are not in the survey", name, 100 * missed);
            QVERIFY(missed < 0.002);
        }
    }
};

TEST_SUITE(ReachTest)

} // namespace railwright::test::reachTest

#include "ReachTest.moc"
