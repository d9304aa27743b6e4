// What a game asks of its cameras: bindings, vehicles, respawns, portals, fading, skipping and the player's options.

#include "tests/support/LiveGame.h"

#include <fmt/format.h>
#include <railwright/TickSmoother.h>
#include <railwright/Verify.h>

namespace railwright::test::gameCallsTest {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
const std::string spring = heroCamera("'type': 'spring'");
const std::string tripod = ", {'name': 'Still', 'subject': 'Hero', 'body': {'type': 'fixed', 'position': [9, 2, 0]}}";
const std::string farZone = ", 'zones': [{'name': 'Z', 'camera': 'Still', 'position': [200, 0, 0], 'size': [9, 9, 9]}]";
const std::string scene = ", 'sequences': [{'name': 'Scene', 'shots': [{'camera': 'Still', 'duration': 2}], 'events': "
                          "[{'name': 'a', 'time': 0}, {'name': 'b', 'time': 1}, {'name': 'c', 'time': 2}]}]";

/// Two rooms with a tripod in each, and a wall between them with a doorway of some width.
LiveGame twoRooms(double doorway) {
    return LiveGame("{'name': 'C', 'subject': 'Hero', 'body': {'type': 'fixed', 'position': [-3, 2, 4]}}, "
                    "{'name': 'B', 'subject': 'Hero', 'body': {'type': 'fixed', 'position': [3, 2, 4]}}",
                    fmt::format(", 'props': [{{'name': 'N', 'position': [0, 0, {}], 'size': [0.3, 99, 50]}}, "
                                "{{'name': 'S', 'position': [0, 0, {}], 'size': [0.3, 99, 50]}}]",
                                -25 - doorway / 2, 25 + doorway / 2));
}

/// A world in which one object always hides the player.
struct BehindAScreen : runtime::World {
    bool hides = true;

    [[nodiscard]] std::optional<runtime::Contact> sweep(Vec3 /*from*/, Vec3 /*to*/, double /*radius*/) const override {
        return std::nullopt;
    }

    void occluders(Vec3 /*from*/, Vec3 /*to*/, runtime::OccluderList& found) const override {
        if (hides)
            found.add({7, "Screen"});
    }
};

} // namespace

class GameCallsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsBindingsByPitchSpeedAndParameter() {
        LiveGame game(
            heroCamera("'type': 'orbit', 'safeArea': 0, 'stiffness': 1e6",
                       ", 'bindings': [{'setting': 'body.distance', 'input': 'pitch', 'points': [[0, 2], [-60, 8]]}, "
                       "{'setting': 'lens.fov', 'input': 'speed', 'points': [[0, 50], [10, 70]]}, "
                       "{'setting': 'lens.roll', 'input': 'dizzy', 'points': [[0, 0], [1, 20]], 'damping': 0.5}]"));
        QVERIFY(verify(game.exported, runtime::spaces::gltf).empty());
        // Between two points the curve is a smoothstep, and beyond them it is level.
        for (const auto& [pitch, metres] : {std::pair(-30.0, 5.0), {-15.0, 2.9375}, {-70.0, 8.0}, {20.0, 2.0}}) {
            game.director.setView(0, pitch);
            CHECK_NEAR(distance(game.step(0).position, game.aim()), metres, 1e-9);
        }
        CHECK_NEAR(game.run(0.1, {3, 0, 4}).fov.vertical, 60, 1e-9);
        CHECK_NEAR(game.step(0).fov.vertical, 60, 1e-9);
        QVERIFY(!game.director.setParameter("speed", 1) && game.director.setParameter("dizzy", 1));
        game.step(0);
        CHECK_NEAR(anglesOf(game.run(0.5).rotation).roll, 20 * (1 - std::exp(-1)), 1e-6);
    }

    void refusesTwoBindingsOfOneSettingAndAnUnknownOne() {
        const std::string fov = "{'setting': 'lens.fov', 'input': 'x', 'points': [[0, 50]]}";
        const auto errorWith = [](const std::string& bindings) {
            return errorFrom(
                [&] { const LiveGame game(heroCamera("'type': 'orbit'", ", 'bindings': [" + bindings + "]")); });
        };
        CHECK_SAYS(errorWith(fov + ", " + fov), "lens.fov has two bindings");
        CHECK_SAYS(errorWith("{'setting': 'lens.zoom', 'input': 'x', 'points': [[0, 1]]}"),
                   "bindings[0].setting: must be one of");
        CHECK_SAYS(errorWith("{'setting': 'lens.fov', 'input': 'x', 'points': []}"), "must be from 1 to 64 pairs");
    }

    void limitsItsLagOnlyAtSpeed() {
        for (const std::string mode : {"off", "smooth"}) {
            LiveGame game(heroCamera("'type': 'spring', 'maxLag': 3", ", 'collision': {'mode': '" + mode + "'}"));
            game.run(6, {0, 0, -4});
            CHECK_NEAR(game.frame.position.z - game.feet.z, 5 + 2, 0.001);
            game.run(3, {0, 0, -60}, [&] { QVERIFY(game.frame.position.z - game.feet.z < 5 + 3 + 1e-6); });
            CHECK_NEAR(game.frame.position.z - game.feet.z, 5 + 3, 1e-6);
        }
    }

    void pitchesAndRollsWithItsSubjectThroughALoop() {
        for (const std::string type : {"follow", "spring", "orbit"}) {
            LiveGame game(heroCamera("'type': '" + type + "'", ", 'aim': {'up': 'subject'}"));
            const runtime::Frame start = game.step(0);
            for (const Vec3 axis : {Vec3{1, 0, 0}, Vec3{0, 0, 1}}) {
                for (int degreesRound = 2; degreesRound <= 360; degreesRound += 2) {
                    const Quat tumble = turn(axis, degreesRound);
                    game.forward = tumble * Vec3{0, 0, -1};
                    game.director.up = tumble * worldUp;
                    const Quat before = game.frame.rotation;
                    QVERIFY(angleBetween(game.step().rotation, before) < 4);
                    if (degreesRound % 90 != 0)
                        continue;
                    CHECK_NEAR(game.run(4).rotation, tumble * start.rotation, 0.01);
                    CHECK_NEAR(game.frame.position, tumble * start.position, 0.001);
                    CHECK_NEAR(game.director.moveDirection(0, 1), game.forward, 0.001);
                }
            }
        }
    }

    void cutsAtARespawnButNotForAFastSubject() {
        LiveGame game(spring + tripod, "", farZone);
        for (int speed = 0; speed <= 900; speed += 10)
            QVERIFY(!game.run(LiveGame::frameSeconds, {0, 0, -1.0 * speed}).cut);
        game.feet = {-200, 0, 0};
        QVERIFY(game.step().cut);
        CHECK_NEAR(game.frame.position, Vec3(-200, 2.5, 5), 1e-9);
        QVERIFY(!game.step().cut);
        game.feet = {200, 0, 0};
        QVERIFY(game.step().cut);
        CHECK_NEAR(game.frame.position, Vec3(9, 2, 0), 1e-9);
        QVERIFY(!game.step().cut);
        game.director.reset();
        QVERIFY(game.step().cut);
    }

    void cutsALiveCameraAtARespawn() {
        const LiveGame game(spring);
        runtime::LiveCamera camera = must(game.exported.camera("C"));
        QVERIFY(!camera.step({}, {0, 0, -1}, 0).cut);
        const runtime::Frame frame = camera.step({200, 0, 0}, {0, 0, -1}, 0.016);
        QVERIFY(frame.cut);
        CHECK_NEAR(frame.position, Vec3(200, 2.5, 5), 1e-9);
    }

    void showsNothingOfAShiftOrAPortal() {
        const Vec3 offset{300, 20, -70};
        const std::string zone =
            ", 'zones': [{'name': 'Z', 'camera': 'Still', 'position': [3, 0, -8], 'size': [9, 9, 4]}]";
        for (const std::string type : {"spring", "orbit"}) {
            for (const bool wholeWorld : {true, false}) {
                const std::string cameras =
                    heroCamera(fmt::format("'type': '{}', 'verticalDamping': 0.2", type)).append(tripod);
                LiveGame plain(cameras, "", wholeWorld ? zone : "");
                LiveGame moved(cameras, "", wholeWorld ? zone : "");
                const Vec3 velocity{1, 0.3, -4};
                plain.run(1, velocity);
                moved.run(1, velocity);
                const Quat round = turn(worldUp, 70);
                const Vec3 centre = plain.feet;
                wholeWorld ? moved.director.shift(offset, 70) : moved.director.carry(offset, 70);
                moved.feet += offset;
                moved.forward = round * moved.forward;
                plain.run(2, velocity, [&] {
                    QVERIFY(!moved.run(LiveGame::frameSeconds, round * velocity).cut);
                    CHECK_NEAR(moved.frame.position, centre + offset + round * (plain.frame.position - centre), 1e-6);
                    CHECK_NEAR(moved.frame.rotation, round * plain.frame.rotation, 1e-5);
                });
            }
        }
    }

    void carriesACameraThatNeverTurnsWithoutTurningIt() {
        LiveGame game(heroCamera("'type': 'frame', 'pitch': -35"));
        const Vec3 before = game.run(0.1).position;
        game.director.carry({50, 0, 0}, 90);
        game.feet.x = 50;
        CHECK_NEAR(game.step().position, before + Vec3(50, 0, 0), 1e-9);
    }

    void smoothsOnThroughAShift() {
        runtime::TickSmoother smoother;
        for (const double x : {0, 1})
            smoother.tick({x, 0, 0}, {0, 0, -1}, 0.1);
        CHECK_NEAR(smoother.advance(0).position.x, 0, 1e-9);
        smoother.shift({500, 0, 0});
        CHECK_NEAR(smoother.advance(0.05).position.x, 500.5, 1e-9);
        smoother.tick({502, 0, 0}, {0, 0, -1}, 0.1);
        CHECK_NEAR(smoother.advance(0.075).position.x, 501.25, 1e-9);
    }

    void ridesInsideALift() {
        struct Lift : runtime::World {
            const SceneSnapshot* car = nullptr;
            Vec3 offset;

            [[nodiscard]] std::optional<runtime::Contact> sweep(Vec3 from, Vec3 to, double radius) const override {
                return car->sweep(from - offset, to - offset, radius);
            }
        };
        for (const std::string type : {"spring", "orbit", "follow"}) {
            for (const Vec3 velocity : {Vec3{0, -3, 0}, {0, 8, 0}, {0, -20, 0}, {0, 0, -6}}) {
                LiveGame game(
                    heroCamera("'type': '" + type + "'"),
                    ", 'props': [{'name': 'Roof', 'position': [0, 2.85, 0], 'size': [20, 0.1, 20]}, {'name': 'Floor', "
                    "'position': [0, -0.05, 0], "
                    "'size': [20, 0.1, 20]}, {'name': 'Back', 'position': [0, 0, 3.05], 'size': [20, 20, 0.1]}]");
                Lift lift;
                lift.car = &game.program.scenery->still();
                game.director.world = &lift;
                game.run(0.5);
                for (int frame = 0; frame < 180; ++frame) {
                    lift.offset = game.feet += velocity * LiveGame::frameSeconds;
                    const Vec3 inside = game.step().position - lift.offset;
                    QVERIFY2(inside.y > 0.1 && inside.y < 2.7 && inside.z < 2.9, type.c_str());
                }
            }
        }
    }

    void fadesOccludersInTheGameAndInACutscene() {
        for (const std::string compact : {"false", "true"}) {
            LiveGame game(heroCamera("'type': 'follow'",
                                     ", 'collision': {'mode': 'off'}, 'fade': {'occluders': true, 'distance': 1.5}"),
                          ", 'export': {'compact': " + compact +
                              "}, 'props': [{'name': 'Wall', 'position': [0, 0, 2], 'size': [9, 9, 0.3]}]");
            BehindAScreen world;
            game.director.world = &world;
            QCOMPARE(game.step().faded.size(), 1U);
            QVERIFY(game.frame.faded[0].object == "Screen" && game.frame.faded[0].opacity == 0.25);
            QCOMPARE(game.frame.fadeDistance, 1.5);
            world.hides = false;
            CHECK_NEAR(game.run(0.1).faded[0].opacity, 0.25 + 0.75 * 0.1 / 0.25, 1e-9);
            QCOMPARE(game.step(0).faded.size(), 1U);
            QVERIFY(game.run(0.2).faded.empty());
            game.director.play("C", 0);
            QCOMPARE(game.run(0.5).faded.size(), 1U);
            QVERIFY(game.frame.faded[0].object == "Wall" && game.frame.fadeDistance == 1.5);
        }
    }

    void aimsAtABoneThatTheGamePlaces() {
        LiveGame game(heroCamera("'type': 'fixed', 'position': [0, 1, 5]"));
        QVERIFY(game.director.placeAim("Hero", {0.4, 0.7, 0}));
        game.step();
        CHECK_NEAR(game.seenAt({0.4, 0.7, 0}), Pixel(0, 0), 1e-9);
        game.run(1, {1, 0, 0});
        CHECK_NEAR(game.seenAt({1.4, 0.7, 0}), Pixel(0, 0), 1e-9);
    }

    void passesEveryEventOnceAtAnyRateOrWhenSkipped() {
        for (const double fps : {24.0, 30.0, 60.0, 144.0}) {
            for (const int skipAt : {-1, 0, 5}) {
                LiveGame game(spring + tripod, scene);
                game.run(0.35);
                std::string heard;
                QVERIFY(!game.director.skip() && game.director.play("Scene"));
                for (int frame = 0; frame < 3 * fps; ++frame) {
                    QVERIFY(frame != skipAt || game.director.skip());
                    game.step(1 / fps);
                    game.director.passedEvents([&](const runtime::TakeEvent& event) { heard += event.name; });
                    QVERIFY(frame != skipAt || (heard == "abc" && game.director.live() == "C"));
                }
                QCOMPARE(heard, "abc");
            }
        }
    }

    void passesTheEventsOfEveryTakeThatIsSkippedBetweenTwoSteps() {
        LiveGame game(spring + tripod, scene);
        for (int take = 0; take < 2; ++take)
            QVERIFY(game.director.play("Scene") && game.director.skip());
        game.step();
        std::string heard;
        game.director.passedEvents([&](const runtime::TakeEvent& event) { heard += event.name; });
        QCOMPARE(heard, "abcabc");
    }

    void takesThePlayersOptionsForShakeAndFov() {
        const std::string shaky = heroCamera("'type': 'follow'", ", 'shake': {'preset': 'rough', 'move': 0.2}");
        LiveGame full(shaky);
        LiveGame half(shaky);
        LiveGame none(shaky);
        half.director.shakeScale = 0.5;
        none.director.shakeScale = 0;
        none.director.fovOffset = 15;
        none.director.shake({}, 5, 50, 1, 1);
        const Vec3 still{0, 2.5, 5};
        CHECK_NEAR(none.run(0.2).position, still, 1e-12);
        CHECK_NEAR(none.seenAt(none.aim()), Pixel(0, 0), 1e-9);
        QCOMPARE(none.frame.fov.vertical, 75);
        QVERIFY(distance(full.run(0.2).position, still) > 0.02);
        CHECK_NEAR(half.run(0.2).position, lerp(still, full.frame.position, 0.5), 1e-9);
    }

    void neverShakesIntoAWall() {
        LiveGame game(heroCamera("'type': 'orbit'", ", 'shake': {'preset': 'rough', 'move': 1}"),
                      ", 'props': [{'name': 'Wall', 'position': [0, 0, 3.5], 'size': [40, 40, 1]}]");
        game.director.shake({}, 0, 50, 3, 2);
        double lowest = infinity;
        game.run(3, {}, [&] {
            QVERIFY(game.frame.position.z < 3 - 0.99 * nearRadiusOf(game.frame));
            lowest = std::min(lowest, game.frame.position.y);
        });
        QVERIFY(lowest < 2);
    }

    void drawsPhysicsTicksWithoutJitter() {
        const auto worstJitter = [](bool smoothed) {
            LiveGame game(spring);
            runtime::TickSmoother smoother;
            std::vector<double> rows;
            int ticks = 0;
            for (int frame = 1; frame <= 7 * 144; ++frame) {
                for (; (ticks + 1) * 144 <= frame * 60; ++ticks)
                    smoother.tick({0, 0, (ticks + 1) / -15.0}, game.forward, 1 / 60.0);
                game.feet = smoothed ? smoother.advance(1 / 144.0).position : Vec3{0, 0, ticks / -15.0};
                game.step(1 / 144.0);
                rows.push_back(540 * game.seenAt({0, 0, -60}).y);
            }
            double worst = 0;
            for (std::size_t index = 700; index < rows.size(); ++index)
                worst = std::max(worst, std::abs(rows[index] - 2 * rows[index - 1] + rows[index - 2]));
            return worst;
        };
        qInfo("jitter: %.2g px as ticked, and %.2g px smoothed", worstJitter(false), worstJitter(true));
        QVERIFY(worstJitter(false) > 1 && worstJitter(true) < 0.01);
    }

    void leavesNoMarkOfANumberThatIsNotFinite() {
        const Vec3 bad{notANumber, 0, infinity};
        for (const std::string type : {"spring", "orbit"}) {
            const std::string camera =
                heroCamera("'type': '" + type + "'",
                           ", 'bindings': [{'setting': 'lens.fov', 'input': 'x', 'points': [[0, 50], [1, 70]]}]");
            LiveGame clean(camera);
            LiveGame game(camera);
            clean.run(2, {0, 0, -3});
            game.run(1, {0, 0, -3});
            runtime::LiveDirector& director = game.director;
            director.look(notANumber, 0);
            director.setView(0, notANumber);
            director.setParameter("x", notANumber);
            director.shake(bad, 1, 9, 9);
            director.shift(bad);
            director.carry({}, notANumber);
            director.lockOnPoint(bad);
            director.placeAim("Hero", bad);
            director.aspect = director.shakeScale = director.fovOffset = notANumber;
            director.up = bad;
            QVERIFY(isFinite(director.step(game.feet, bad, notANumber).position));
            QVERIFY(isFinite(director.step(bad, game.forward, LiveGame::frameSeconds).position));
            game.feet.z -= 3 * LiveGame::frameSeconds;
            game.run(1 - LiveGame::frameSeconds, {0, 0, -3});
            CHECK_NEAR(game.frame.position, clean.frame.position, 1e-4);
            CHECK_NEAR(game.frame.rotation, clean.frame.rotation, 1e-3);
            QCOMPARE(game.frame.fov.horizontal, clean.frame.fov.horizontal);
        }
    }

    void leavesNoMarkOfAFirstPoseThatIsNotFinite() {
        LiveGame game(heroCamera("'type': 'orbit', 'pitch': 0"));
        const Vec3 bad{notANumber, 0, 0};
        game.director.step(bad, bad, LiveGame::frameSeconds);
        CHECK_NEAR(game.director.step({3, 0, 0}, {1, 0, 0}, LiveGame::frameSeconds).position, Vec3(-2, 1.5, 0), 1e-9);
    }

    void blendsThroughADoorwayOrElseCuts() {
        for (const double doorway : {20.0, 3.0, 0.0}) {
            LiveGame game = twoRooms(doorway);
            game.feet = {-1, 0, 0};
            Vec3 before = game.step().position;
            game.director.push("B");
            int cuts = 0;
            double nearest = infinity;
            game.run(1.1, {}, [&] {
                cuts += game.frame.cut ? 1 : 0;
                nearest = std::min(nearest, game.frame.position.z);
                QVERIFY(game.frame.cut || !game.director.world->sweep(before, game.frame.position, 0.1));
                before = game.frame.position;
            });
            QCOMPARE(cuts, doorway == 0 ? 1 : 0);
            QCOMPARE(nearest < 3.999, doorway == 3);
            CHECK_NEAR(before, Vec3(3, 2, 4), 1e-9);
        }
    }

    void cutsWhenAPlannedBlendMeetsAWallAfterAll() {
        LiveGame game(heroCamera("'type': 'follow'", ", 'collision': {'mode': 'off'}") + tripod,
                      ", 'props': [{'name': 'Wall', 'position': [0, 0, -3], 'size': [99, 99, 0.2]}]", ", 'blend': 4");
        game.step();
        game.director.push("Still");
        game.run(0.2);
        int cuts = 0;
        game.run(2, {0, 0, -20}, [&] {
            cuts += game.frame.cut ? 1 : 0;
            QVERIFY(game.frame.position.z > -2.9);
        });
        QCOMPARE(cuts, 1);
    }
};

TEST_SUITE(GameCallsTest)

} // namespace railwright::test::gameCallsTest

#include "GameCallsTest.moc"
