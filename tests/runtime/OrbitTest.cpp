// The orbit belongs to the player, whatever the level and the game do.

#include "tests/support/LiveGame.h"

namespace railwright::test::orbitTest {
namespace {

const std::string orbit = heroCamera("'type': 'orbit'");
const std::string tripod = ", {'name': 'Still', 'body': {'type': 'fixed', 'position': [9, 2, 0], 'yaw': 90}}";
const std::string scene = ", 'sequences': [{'name': 'Scene', 'shots': [{'camera': 'Still', 'duration': 1}]}]";

/// A wall across the player's way, whose face is at z = -0.5.
const std::string wall = ", 'props': [{'name': 'Wall', 'position': [0, 0, -1], 'size': [40, 40, 1]}]";

double worstOf(Pixel place) {
    return std::max(std::abs(place.x), std::abs(place.y));
}

} // namespace

class OrbitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsInLiftsAndFadesAtAWallWithoutTurning() {
        for (const std::string mode : {"snap", "smooth", "slide"}) {
            LiveGame game(heroCamera("'type': 'orbit'", ", 'collision': {'mode': '" + mode + "'}"), wall);
            game.step(0);
            QVERIFY(game.frame.faded.empty());
            for (int asked = 2; asked <= 180; asked += 2) {
                game.director.look(2, 0);
                CHECK_NEAR(game.step().rotation, rotationOf(Angles{1.0 * asked, -15, 0}), 1e-9);
                QVERIFY(game.frame.position.z > -0.5 + nearRadiusOf(game.frame));
            }
            QVERIFY(game.frame.position.y > 1.8 && distance(game.frame.position, game.aim()) >= 0.6);
            QCOMPARE(game.frame.faded.size(), 1U);
            QVERIFY(game.frame.faded[0].object == "Hero" && game.frame.faded[0].opacity < 0.5);
            // The fade starts at half the subject's height from its capsule, and ends at a third of that.
            const double radius = runtime::figureRadius(1.8);
            const double gap = distance(game.frame.position, worldUp * (1.8 - radius)) - radius;
            CHECK_NEAR(game.frame.faded[0].opacity, std::max((gap - 0.3) / 0.6, 0.0), 1e-9);
        }
    }

    void goesBackOutSlowlyUnlessItSnaps() {
        for (const bool snaps : {false, true}) {
            LiveGame game(heroCamera("'type': 'orbit'", snaps ? ", 'collision': {'mode': 'snap'}" : ""), wall);
            game.director.setView(180, -15);
            game.run(0.5);
            game.director.setView(0, -15);
            QCOMPARE(distance(game.run(0.1).position, game.aim()) > 2, snaps);
            CHECK_NEAR(distance(game.run(6).position, game.aim()), 5, 0.001);
        }
    }

    void staysBehindAPostForItsGrace() {
        LiveGame game(heroCamera("'type': 'orbit', 'stiffness': 1e6", ", 'collision': {'mode': 'snap', 'grace': 0.2}"),
                      ", 'props': [{'name': 'Post', 'position': [2, 0, 2], 'size': [0.2, 20, 0.2]}]");
        game.run(1, {4, 0, 0}, [&] { CHECK_NEAR(distance(game.frame.position, game.aim()), 5, 0.01); });
        game.run(0.5, {-4, 0, 0});
        QVERIFY(distance(game.run(0.3).position, game.aim()) < 2);
    }

    void keepsItsViewThroughAimingAZoneAndACutscene() {
        LiveGame game(orbit + ", " + heroCamera("'type': 'orbit', 'distance': 2, 'shoulder': 0.6", "", "Aim") + tripod,
                      scene,
                      ", 'zones': [{'name': 'Z', 'camera': 'Still', 'position': [0, 0, -8], 'size': [9, 9, 4]}]");
        const auto holds = [&] { CHECK_NEAR(game.frame.rotation, rotationOf(Angles{90, -25, 0}), 1e-9); };
        game.director.look(90, -10);
        game.run(0.1, {}, holds);
        game.director.push("Aim");
        game.run(1.5, {}, holds);
        game.director.release("Aim");
        game.run(1.5, {}, holds);

        game.run(4, {0, 0, -2});
        QCOMPARE(game.director.live(), "Still");
        game.run(1.1);
        game.director.look(40, 0); // No orbit is on screen, so the mouse does nothing.
        game.run(4, {0, 0, 2});
        holds();
        game.director.play("Scene", 0);
        game.feet.x = 50; // A cutscene may put the player anywhere.
        game.run(3);
        holds();
        CHECK_NEAR(game.director.view().yaw, 90, 1e-9);
    }

    void turnsAndCollidesInAPause() {
        LiveGame game(orbit, wall);
        game.run(0.2);
        const Vec3 start = game.frame.position;
        game.director.look(180, 0);
        QVERIFY(game.step(0).position.z > -0.5 && std::abs(game.yaw()) > 179.99);
        game.director.look(-180, 0);
        CHECK_NEAR(game.step(0).position, start, 1e-9);
    }

    void goesBackOutWhenItIsTurnedFromAWallInAPause() {
        LiveGame game(orbit, wall);
        game.director.setView(180, -15);
        QVERIFY(distance(game.run(0.2).position, game.aim()) < 1);
        for (int turned = 0; turned < 180; turned += 5) {
            game.director.look(5, 0);
            game.step(0);
        }
        QVERIFY(distance(game.frame.position, game.aim()) > 4.9 && game.frame.faded.empty());
        QVERIFY(distance(game.step().position, game.aim()) > 4.9);
    }

    void keepsThePlayerInTheMiddleOfThePicture() {
        for (const std::string body : {"'type': 'orbit'", "'type': 'orbit', 'distance': 2, 'shoulder': 0.5",
                                       "'type': 'orbit', 'verticalDamping': 0.5"}) {
            LiveGame game(heroCamera(body));
            double worst = 0;
            const auto note = [&] { worst = std::max(worst, worstOf(game.seenAt(game.aim()))); };
            for (const Vec3 velocity : {Vec3{0, 0, 4}, {0, 0, 12}, {12, 0, 0}, {-12, 0, 0}, {0, 9, 0}})
                game.run(2, velocity, note);
            for (int frame = 0; frame < 176; ++frame) // That is 60 m at a gravity of 14.
                game.run(LiveGame::frameSeconds, {0, -14.0 * frame / 60, 0}, note);
            game.run(2, {}, note);
            QVERIFY2(worst < 0.8, body.c_str());
        }
    }

    void keepsAFallingPlayersFeetInThePicture() {
        LiveGame game(orbit);
        game.run(3, {0, -40, 0}, [&] { QVERIFY(worstOf(game.seenAt(game.feet)) < 0.8); });
    }

    void endsTheHoldOnTheControlsWhenThePlayerLooks() {
        LiveGame game(orbit + tripod);
        game.director.push("Still");
        game.step();
        CHECK_NEAR(game.director.moveDirection(0, 1), Vec3(-1, 0, 0), 1e-9);
        game.director.release("Still", 0);
        game.step();
        CHECK_NEAR(game.director.moveDirection(0, 1), Vec3(-1, 0, 0), 1e-9);
        game.director.look(-90, 0);
        game.step();
        CHECK_NEAR(game.director.moveDirection(0, 1), Vec3(1, 0, 0), 1e-9);
    }

    void endsTheHoldOnTheControlsAtARespawnOrANewView() {
        for (const std::string cause : {"reset", "leap", "view"}) {
            LiveGame game(orbit + ", " + heroCamera("'type': 'orbit'", "", "Aim"));
            game.director.look(90, 0);
            game.step();
            CHECK_NEAR(game.director.moveDirection(0, 1), Vec3(-1, 0, 0), 1e-9);
            if (cause == "reset")
                game.director.reset();
            game.feet.x = cause == "leap" ? 50 : 0;
            if (cause == "view" && game.director.push("Aim", 0))
                game.director.setView(0, -15);
            game.step();
            CHECK_NEAR(game.director.moveDirection(0, 1), Vec3(0, 0, -1), 1e-9);
        }
    }

    void locksOnAndLeavesTheViewWhereItIs() {
        LiveGame game(orbit);
        QVERIFY(!game.director.lockOn("Nobody") && game.director.lockOn("Foe"));
        for (const Vec3 foe : {Vec3{6, 0, 6}, {-3, 7, 0}, {0, -9, -8}, {-20, 0, 0}}) {
            game.director.placeSubject("Foe", foe, {0, 0, 1});
            game.run(2);
            QVERIFY(worstOf(game.seenAt(foe + worldUp * 1.5)) < 0.9 && worstOf(game.seenAt(game.aim())) < 0.01);
        }
        game.director.lockOn(nullptr);
        game.director.placeSubject("Foe", {5, 0, 0}, {0, 0, 1});
        game.run(1);
        CHECK_NEAR(game.yaw(), 90, 0.01);
    }

    void isDraggedAlongATractrixOnALeash() {
        LiveGame game(heroCamera("'type': 'orbit', 'leash': 1, 'stiffness': 1e6"));
        game.step(0);
        game.forward = {1, 0, 0};
        game.run(1);
        QCOMPARE(game.yaw(), 0);
        // A rope of length L that is pulled s metres at right angles to it turns by the Gudermannian of s / L.
        game.run(5, {1, 0, 0});
        CHECK_NEAR(game.yaw(), -degrees(std::atan(std::sinh(1.0))), 0.1);
    }

    void holdsItsHeightThroughAJumpUntilTheLanding() {
        LiveGame game(heroCamera("'type': 'orbit', 'distance': 8, 'holdHeight': 1.5"));
        const double height = game.run(0.5).position.y;
        for (int frame = 1; frame <= 33; ++frame) {
            game.feet.y = frame / 60.0 * (5.5 - 7 * frame / 60.0);
            CHECK_NEAR(game.step().position.y, height, 1e-9);
        }
        CHECK_NEAR(game.run(4).position.y, height + game.feet.y, 0.001);
        // On a slope, only the spring lags, by 2 x 0.5 / 4 m.
        game.run(6, {0, 0.5, 0});
        CHECK_NEAR(game.frame.position.y, height + game.feet.y - 0.25, 0.001);
    }

    void findsThePointUnderTheCrosshairBeyondThePlayer() {
        LiveGame game(heroCamera("'type': 'orbit', 'pitch': 0, 'shoulder': -0.6", ", 'collision': {'mode': 'off'}"),
                      ", 'props': [{'name': 'Far', 'position': [0, 0, -21], 'size': [9, 9, 2]}, {'name': 'Behind', "
                      "'position': [0, 0, 2], 'size': [9, 9, 1]}]");
        game.step();
        QVERIFY(game.director.crosshair(100).hit && !game.director.crosshair(10).hit);
        CHECK_NEAR(game.director.crosshair(100).position, Vec3(-0.6, 1.5, -20), 1e-5);
        CHECK_NEAR(game.director.crosshair(10).position, Vec3(-0.6, 1.5, -5), 1e-9);
        CHECK_NEAR(game.director.crosshair(infinity).position, Vec3(-0.6, 1.5, -20), 1e-5);
    }
};

TEST_SUITE(OrbitTest)

} // namespace railwright::test::orbitTest

#include "OrbitTest.moc"
