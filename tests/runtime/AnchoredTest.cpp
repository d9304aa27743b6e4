// Sequences that a game plays at a place. Each is made with Hero at the origin, facing -Z.

#include "tests/support/LiveGame.h"

#include <fmt/format.h>

namespace railwright::test::anchoredTest {
namespace {

constexpr double capsuleEyes = 1.8 - 1.1 * 0.3; // The height of a capsule's visor.
const std::string shotCameras =
    heroCamera("'type': 'follow'") + ", " + heroCamera("'type': 'fixed', 'position': [3, 1.6, -1]", {}, "Side") + ", " +
    heroCamera("'type': 'rail', 'rail': 'Arc'", ", 'aim': {'screenX': 0.35}, 'lens': {'fov': 30, 'roll': 5}", "Arc") +
    ", " + heroCamera("'type': 'fixed', 'position': [0.9, 1.6, -3]", ", 'lens': {'fov': 25}", "Past") +
    ", {'name': 'Lever', 'body': {'type': 'fixed', 'position': [3, 1.2, 1]}, 'aim': {'type': 'point', 'target': "
    "[1.5, 1, -1]}, 'lens': {'fov': 20}}";
const std::string shotSequences = R"(,
    'rails': [{'name': 'Arc', 'duration': 1, 'points': [{'position': [3, 1.5, 1]}, {'position': [3, 2, -1]}]},
              {'name': 'Walk', 'duration': 2, 'points': [{'position': [0, 0, 0]}, {'position': [0, 0, -2]}]}],
    'sequences': [
        {'name': 'Solo', 'cast': [{'subject': 'Hero'}], 'shots': [{'camera': 'Arc', 'duration': 1}]},
        {'name': 'Stroll', 'cast': [{'subject': 'Hero', 'rail': 'Walk'}], 'anchor': {'position': [1, 0, 2], 'yaw': 30},
         'shots': [{'camera': 'Side', 'duration': 1}, {'camera': 'Arc', 'duration': 1, 'blend': 0.5}],
         'events': [{'name': 'Boom', 'time': 0.5, 'shake': {'strength': 3, 'position': [3, 0, 0]}}]},
        {'name': 'Insert', 'cast': [{'subject': 'Hero'}], 'shots': [{'camera': 'Lever', 'duration': 1}]},
        {'name': 'Pair', 'cast': [{'subject': 'Hero'}, {'subject': 'Foe', 'position': [0, 0, -1.5], 'yaw': 180}],
         'shots': [{'camera': 'Past', 'duration': 1}, {'camera': 'Side', 'duration': 1}]}])";

/// Walls along Z, each with its near face at one of `faces`.
std::string wallsAt(std::initializer_list<double> faces) {
    std::string props = ", 'props': [{'name': 'Floor', 'position': [0, -0.5, 0], 'size': [200, 1, 200]}";
    for (const double x : faces)
        props += fmt::format(", {{'name': 'Wall {0}', 'position': [{0}, 3, 0], 'size': [1, 6, 200]}}",
                             x + std::copysign(0.5, x));
    return props + "]";
}

struct Player : LiveGame {
    explicit Player(std::initializer_list<double> walls = {}) : LiveGame(shotCameras, shotSequences + wallsAt(walls)) {}

    /// Plays a take at a place, and calls `each` with what the editor has at the time of each frame.
    void play(const std::string& name, runtime::SubjectPlace place,
              const std::function<void(const runtime::Frame&)>& each) {
        const Shared<LazyTake> take = program.takeNamed(name);
        QVERIFY(director.play(name, 0, place));
        const double start = frame.time;
        run(take->duration() - 2 * frameSeconds, {}, [&] { each(take->at(frame.time - start + 1e-9)); });
    }

    [[nodiscard]] Pixel seenIn(const runtime::Frame& other, Vec3 point) {
        const runtime::LiveFrame own = std::exchange(frame, {other});
        const Pixel seen = seenAt(point);
        frame = own;
        return seen;
    }
};

constexpr runtime::SubjectPlace asMade{{0, 0, 40}, {0, 0, -1}};

} // namespace

class AnchoredTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void inTheOpenItIsThePreviewMovedWithItsCastAndShakes() {
        Player game;
        const Quat by = turn(worldUp, 100 - 30);
        const auto moved = [&](Vec3 point) { return Vec3{28, 0, -7} + by * (point - Vec3{1, 0, 2}); };
        int events = 0;
        game.play("Stroll", {{28, 0, -7}, heading(100)}, [&](const runtime::Frame& made) {
            CHECK_NEAR(game.frame.position, moved(made.position), 1e-4);
            CHECK_NEAR(game.frame.rotation, by * made.rotation, 1e-3);
            CHECK_NEAR(game.frame.fov.vertical, made.fov.vertical, 1e-4);
            CHECK_NEAR(game.frame.nearPlane, made.nearPlane, 1e-9);
            game.director.passedEvents([&](const runtime::TakeEvent&) { ++events; });
        });
        QCOMPARE(events, 1);
        const runtime::SubjectPlace made = must(game.exported.placeOf(game.exported.take("Stroll")->cast[0], 1));
        const runtime::SubjectPlace there = game.director.shifted(made, "Stroll");
        CHECK_NEAR(there.position, moved({0, 0, -1}), 1e-4);
        CHECK_NEAR(there.forward, heading(70), 1e-4);

        QVERIFY(game.director.play("Stroll", 0));
        CHECK_NEAR(game.step(0).position, (Vec3{3, 1.6, -1}), 1e-4);
        CHECK_NEAR(game.director.shifted(made, "Stroll").position, made.position, 1e-9);
    }

    void aShotThatAWallBlocksIsMirrored() {
        Player game({1});
        game.play("Solo", asMade, [&](const runtime::Frame& made) {
            CHECK_NEAR(game.frame.position, (Vec3{-made.position.x, made.position.y, made.position.z + 40}), 1e-4);
            const Pixel was = game.seenIn(made, worldUp);
            CHECK_NEAR(game.seenAt(asMade.position + worldUp), (Pixel{-was.x, was.y}), 1e-4);
        });
    }

    void betweenWallsItIsDrawnInAndTheHeadKeepsItsPlace() {
        Player game({2.2, -2.2});
        std::optional<double> share;
        game.play("Solo", asMade, [&](const runtime::Frame& made) {
            const Vec3 head = asMade.position + worldUp * capsuleEyes;
            QVERIFY(game.frame.position.x > 1.8 && game.frame.position.x < 2.1);
            const double now = distance(game.frame.position, head) / distance(made.position, worldUp * capsuleEyes);
            CHECK_NEAR(now, share.value_or(now), 1e-4);
            share = now;
            CHECK_NEAR(std::tan(radians(game.frame.fov.vertical / 2)) * now, std::tan(radians(15)), 1e-4);
            CHECK_NEAR(game.seenAt(head), game.seenIn(made, worldUp * capsuleEyes), 0.02);
        });
    }

    void aShotOfNobodyKeepsWhatItLooksAt() {
        for (const double wall : {12.0, 12.6}) {
            Player game({wall});
            game.play("Insert", {{10, 0, 0}, {0, 0, -1}}, [&](const runtime::Frame&) {
                QVERIFY(game.frame.position.x < wall);
                const Pixel lever = game.seenAt({11.5, 1, -1});
                QVERIFY(std::hypot(lever.x, lever.y) < 0.7);
            });
        }
    }

    void aPairIsMirroredAsAWholeSoNoCutCrossesTheLine() {
        Player game({1.3}); // The first shot has room, and the second has not.
        game.play("Pair", asMade,
                  [&](const runtime::Frame& made) { CHECK_NEAR(game.frame.position.x, -made.position.x, 1e-4); });
    }

    void anActorOfAnotherHeightKeepsTheFraming() {
        for (const double height : {0.9, 2.4}) {
            Player game;
            game.director.placeSubject("Hero", {}, game.forward, height);
            game.play("Solo", asMade, [&](const runtime::Frame& made) {
                for (const double share : {0.5, 1.0})
                    CHECK_NEAR(game.seenAt(asMade.position + worldUp * (share * height)),
                               game.seenIn(made, worldUp * (share * 1.8)), 1e-4);
            });
            game.play("Pair", asMade, [&](const runtime::Frame& made) {
                const Pixel head = game.seenAt(asMade.position + worldUp * (capsuleEyes * height / 1.8));
                if (made.time < 0.99)
                    CHECK_NEAR(head.y, game.seenIn(made, worldUp * capsuleEyes).y, 0.05);
                QVERIFY(std::abs(head.x) < 1 && std::abs(head.y) < 1);
            });
        }
    }

    void theBlendsIntoItAndOutOfItKeepTheSubjectInView() {
        Player game;
        game.run(0.1);
        QVERIFY(game.director.play("Pair", 0.9, runtime::SubjectPlace{{}, {0, 0, -1}}));
        game.run(3, {}, [&] {
            const Pixel head = game.seenAt(worldUp * capsuleEyes);
            QVERIFY(std::abs(head.x) < 0.5 && std::abs(head.y) < 0.5);
        });
    }

    void playingItAgainWhileItIsOnScreenIsACut() {
        Player game;
        QVERIFY(game.director.play("Solo", 0.5, asMade));
        game.run(0.7);
        QVERIFY(game.director.play("Solo", 0.5, runtime::SubjectPlace{{9, 0, 0}, {0, 0, -1}}));
        QVERIFY(game.step().cut);
        QVERIFY(!game.step().cut);
    }

    void aPlaceThatIsNotFiniteIsRefused() {
        Player game;
        QVERIFY(!game.director.play("Solo", 0, runtime::SubjectPlace{{infinity, 0, 0}, {0, 0, -1}}));
        game.step();
        QCOMPARE(game.director.live(), "C");
    }
};

TEST_SUITE(AnchoredTest)

} // namespace railwright::test::anchoredTest

#include "AnchoredTest.moc"
