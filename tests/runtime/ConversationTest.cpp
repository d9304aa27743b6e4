// The conversation camera, as a game runs it. Hero stands at the origin facing -Z, and Foe faces Hero.

#include "tests/support/LiveGame.h"

#include <fmt/format.h>

namespace railwright::test::conversationTest {
namespace {

constexpr double foeGap = 1.5;

struct Talker : LiveGame {
    explicit Talker(const std::string& body = {}, const std::string& more = {}, const std::string& camera = {})
        : LiveGame(heroCamera("'type': 'follow'") + ", {'name': 'Talk', 'body': {'type': 'conversation'" + body + "}" +
                       camera + "}",
                   more) {
        place();
    }

    void place() { director.placeSubject("Foe", foe, {0, 0, 1}, foeHeight); }
    void begin(double blend = 0) { QVERIFY(director.converse("Talk", {"Hero", "Foe"}, blend)); }

    /// Plays a line, and returns the seconds into it at which the picture cut.
    std::vector<double> say(const std::string& name, double seconds, const std::string& shot = {}) {
        director.speak(name, shot);
        std::vector<double> cuts;
        const double start = frame.time;
        run(seconds, {}, [&] {
            if (frame.cut)
                cuts.push_back(frame.time - start);
        });
        return cuts;
    }

    /// An adult's eyes are a fourteenth of their height below the crown.
    [[nodiscard]] Vec3 eyesOf(const std::string& name) const {
        return name == "Hero" ? feet + worldUp * (1.8 * 13 / 14) : foe + worldUp * (foeHeight * 13 / 14);
    }
    [[nodiscard]] double pictureHeightAt(Vec3 point) const {
        return 2 * dot(point - frame.position, forwardOf(frame.rotation)) * std::tan(radians(frame.fov.vertical / 2));
    }
    /// Whether the picture is a single that has someone's face towards the camera, with the eyes on the upper third.
    [[nodiscard]] bool favours(const std::string& name) const {
        const Pixel eyes = seenAt(eyesOf(name));
        const bool isInFront = (frame.position.z < eyesOf(name).z) == (name == "Hero");
        return isInFront && std::abs(eyes.y - 1.0 / 3) < 0.03 && std::abs(eyes.x) < 0.35;
    }
    [[nodiscard]] bool shows(Vec3 point) const {
        return std::max(std::abs(seenAt(point).x), std::abs(seenAt(point).y)) < 1;
    }

    Vec3 foe{0, 0, -foeGap};
    double foeHeight = 1.8;
};

std::string wallAt(double x) {
    return fmt::format(", 'props': [{{'name': 'Wall', 'position': [{}, 2, 0], 'size': [0.2, 4, 40]}}]", x);
}

} // namespace

class ConversationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itEstablishesAndThenFavoursEachSpeakerFromOneSide() {
        Talker game;
        game.begin();
        game.say("Hero", 2.5);
        for (const Vec3 point : {game.feet, game.foe, game.eyesOf("Hero"), game.eyesOf("Foe")})
            QVERIFY(game.shows(point));
        const double side = game.frame.position.x;
        std::set<long> sizes;
        for (int line = 0; line < 8; ++line) {
            const std::string name = line % 2 == 0 ? "Foe" : "Hero";
            const std::vector<double> cuts = game.say(name, 3);
            QCOMPARE(cuts.size(), 1U);
            CHECK_NEAR(cuts[0], 0.6, 0.02);
            QVERIFY(game.favours(name));
            QVERIFY(game.frame.position.x * side > 0);
            // Each has room to look into, so the two keep opposite sides of the picture.
            QVERIFY(game.seenAt(game.eyesOf(name)).x * side * (name == "Foe" ? 1 : -1) > 0.1);
            sizes.insert(std::lround(10 * game.pictureHeightAt(game.eyesOf(name))));
        }
        QCOMPARE(sizes.size(), 3U);
    }

    void itHoldsThroughAVeryShortLineAndShowsAQuickExchangeTogether() {
        Talker game;
        game.begin();
        game.say("Hero", 2.5);
        game.say("Foe", 2.5);
        QVERIFY(game.say("Hero", 0.4).empty());
        QVERIFY(game.say("Foe", 2).empty());
        std::size_t cuts = 0;
        for (int line = 0; line < 10; ++line)
            cuts += game.say(line % 2 == 0 ? "Hero" : "Foe", 0.4).size();
        QCOMPARE(cuts, 1U);
        QVERIFY(game.shows(game.eyesOf("Hero")) && game.shows(game.eyesOf("Foe")));
    }

    void aLongLineHasReactionsThatComeLessAndLessOften() {
        Talker game;
        game.begin();
        game.say("Hero", 2.5);
        QCOMPARE(game.say("Foe", 6).size(), 2U);
        QVERIFY(game.favours("Hero"));
        QCOMPARE(game.say("Foe", 2).size(), 1U);
        QVERIFY(game.favours("Foe"));
        QCOMPARE(game.say("Foe", 60).size(), 4U);
        QCOMPARE(game.say("", 60).size(), 1U);
    }

    void aShotThatIsAskedForComesAtOnceAndSuitsTheActorsHeight() {
        for (const double height : {0.9, 1.8, 2.4}) {
            Talker game(", 'stillness': 1");
            game.foeHeight = height;
            game.place();
            game.begin();
            game.say("Hero", 0.2);
            const std::vector<double> cuts = game.say("Foe", 20, "closeUp");
            QCOMPARE(cuts.size(), 1U);
            QVERIFY(cuts[0] < 0.02);
            QVERIFY(game.favours("Foe"));
            CHECK_NEAR(game.pictureHeightAt(game.eyesOf("Foe")), 0.3 * height, 1e-6);
        }
    }

    void anOverTheShoulderHasTheListenersHeadAtTheSide() {
        Talker game(", 'stillness': 1");
        game.begin();
        game.say("Foe", 0.1, "overShoulder");
        QVERIFY(game.favours("Foe"));
        QVERIFY(game.frame.position.z > 0.5);
        const double side = std::copysign(1.0, game.seenAt(game.eyesOf("Foe")).x);
        const Vec3 cheek = worldUp * 1.8 + rightOf(game.frame.rotation) * (side * 1.8 / 6);
        const double reach = (1 + side * game.seenAt(cheek).x) / 2;
        QVERIFY(std::ranges::any_of(runtime::shoulderLayouts, [&](const runtime::ShoulderLayout& layout) {
            return std::abs(layout.reach - reach) < 1e-5;
        }));
    }

    void itTakesTheSideWithMoreRoom() {
        for (const double wall : {-0.7, 0.7}) {
            Talker game({}, wallAt(wall));
            game.begin();
            for (const char* name : {"Hero", "Foe", "Hero", "Foe"}) {
                game.say(name, 3);
                QVERIFY(game.frame.position.x * wall < 0);
            }
        }
    }

    void itFollowsAnActorWhoShiftsAndKeepsOutOfAWall() {
        Talker game({}, wallAt(3));
        game.begin();
        game.say("Foe", 1, "medium");
        const Vec3 still = game.frame.position;
        game.foe.x += 0.02;
        game.place();
        CHECK_NEAR(game.run(1).position, still, 1e-9);
        int unseen = 0;
        for (int step = 0; step < 200; ++step) {
            const Vec3 before = game.frame.position;
            game.foe.x += 0.012;
            game.place();
            game.step();
            QVERIFY(game.frame.cut || distance(before, game.frame.position) < 0.06);
            QVERIFY(game.frame.position.x < 2.8);
            unseen += game.shows(game.eyesOf("Foe")) ? 0 : 1;
        }
        QCOMPARE(unseen, 0);
    }

    void itBlendsFromPlayAndBackAndCutsIfItBeginsAgainMeanwhile() {
        Talker game;
        const Vec3 playing = game.run(0.5).position;
        const auto glides = [&](double seconds) {
            Vec3 before = game.frame.position;
            game.run(seconds, {}, [&] {
                QVERIFY(!game.frame.cut);
                QVERIFY(distance(std::exchange(before, game.frame.position), game.frame.position) < 0.3);
            });
        };
        game.begin(1);
        glides(1.5);
        QCOMPARE(game.director.live(), "Talk");
        QVERIFY(game.director.release("Talk", 1));
        QVERIFY(!game.director.speak("Hero"));
        game.foe.x = 4;
        game.place();
        glides(0.5);
        game.foe.x = 0;
        game.place();
        game.begin(1);
        QVERIFY(game.step().cut && game.shows(game.feet) && game.shows(game.foe));
        game.begin(1);
        glides(1.5);
        QVERIFY(game.director.release("Talk", 1));
        glides(1.1);
        CHECK_NEAR(game.frame.position, playing, 1e-9);
    }

    void aCameraThatStaysLiveAfterItsConversationFollowsThePlayer() {
        Talker game;
        game.begin();
        game.say("Foe", 3);
        QVERIFY(game.director.release("Talk") && game.director.push("Talk"));
        game.run(5, {1, 0, 0});
        game.run(2);
        QVERIFY(game.favours("Hero"));
    }

    void theBlendBackToPlayGoesRoundTheActors() {
        for (int yaw = 0; yaw < 360; yaw += 15) {
            Talker game;
            game.director.setSetting("C", "body.height", 1.6);
            game.forward = heading(yaw);
            game.run(0.1);
            game.begin();
            game.say("Foe", 1, "closeUp");
            QVERIFY(game.director.release("Talk", 1));
            game.run(1.1, {}, [&] {
                QVERIFY(!game.frame.cut);
                for (const Vec3 feet : {game.feet, game.foe})
                    QVERIFY(gapToFigure(runtime::SubjectPose{feet}, game.frame.position) > 0.1);
            });
        }
    }

    void aSpeakerWhoTurnsToAThirdIsSeenFromTheFront() {
        Talker game;
        game.director.placeSubject("Kid", {0.3, 0, -2.8}, {0, 0, 1}, 1.6);
        QVERIFY(game.director.converse("Talk", {"Hero", "Foe", "Kid"}, 0));
        game.say("Kid", 1, "closeUp");
        game.say("Foe", 1, "closeUp");
        QVERIFY(angleBetween(game.frame.position - game.eyesOf("Foe"), {0, 0, 1}) < 50);
    }

    void eachSettingChangesTheStyle() {
        const auto twoLines = [](Talker& game) {
            game.begin();
            game.say("Hero", 3);
            return game.say("Foe", 3);
        };
        Talker quick(", 'pace': 3.2");
        twoLines(quick);
        CHECK_NEAR(quick.say("Hero", 1).at(0), 0.15 * 3.2, 0.03);
        Talker close(", 'closeness': 1, 'stillness': 1");
        twoLines(close);
        CHECK_NEAR(close.pictureHeightAt(close.eyesOf("Foe")), 0.62 * 1.8 * 0.8, 1e-6);
        for (const double fov : {15, 40}) {
            Talker lens(", 'stillness': 1", {}, fmt::format(", 'lens': {{'fov': {}}}", fov));
            lens.begin();
            lens.say("Foe", 5, "medium");
            CHECK_NEAR(lens.frame.fov.vertical, fov, 1e-9);
        }
        Talker restless(", 'stillness': 0");
        restless.begin();
        restless.say("Foe", 5, "medium");
        QVERIFY(restless.frame.fov.vertical < 27);
    }

    void badCallsAreRefusedAndChangeNothing() {
        Talker game;
        QVERIFY(!game.director.speak("Hero"));
        QVERIFY(!game.director.converse("C", {"Hero", "Foe"}));
        QVERIFY(!game.director.converse("Talk", {"Hero"}));
        QVERIFY(!game.director.converse("Talk", {"Hero", "Hero"}));
        QVERIFY(!game.director.converse("Talk", {"Hero", "Smith"}));
        QVERIFY(!game.director.placeSubject("Smith", {2, 0, 0}, {-1, 0, 0}));
        for (const char* name : {"Smith", "Kid", "Cook"})
            QVERIFY(game.director.placeSubject(name, {2, 0, 0}, {-1, 0, 0}, 2));
        QVERIFY(!game.director.converse("Talk", {"Hero", "Foe", "Smith", "Kid", "Cook"}));
        game.step();
        QCOMPARE(game.director.live(), "C");
        QVERIFY(game.director.converse("Talk", std::vector<std::string>{"Hero", "Smith"}));
        QVERIFY(!game.director.speak("Foe"));
        QVERIFY(!game.director.speak("Smith", "dutch"));
        QVERIFY(game.director.speak("Smith"));
    }

    void theEditorPreviewsASequencesLinesAsAGamePlaysThem() {
        Talker game({}, wallAt(1.2) +
                            ", 'sequences': [{'name': 'Scene', 'shots': [{'camera': 'Talk', 'duration': 12}], 'cast': "
                            "[{'subject': 'Hero'}, {'subject': 'Foe', 'position': [0, 0, -1.5], 'yaw': 180}], 'cues': "
                            "[{'subject': 'Hero', 'duration': 2.5}, {'subject': 'Foe', 'duration': 7}, "
                            "{'subject': 'Hero', 'duration': 2.5}]}]");
        game.step(0);
        game.begin();
        int cuts = 0;
        for (const runtime::Frame& baked : game.program.takeNamed("Scene")->bakeAll().frames) {
            game.director.speak(baked.time < 2.499 || baked.time > 9.499 ? "Hero" : "Foe");
            game.step(baked.time > 0 ? LiveGame::frameSeconds : 0);
            CHECK_NEAR(game.frame.position, baked.position, 1e-4);
            CHECK_NEAR(game.frame.rotation, baked.rotation, 1e-3);
            cuts += baked.cut ? 1 : 0;
        }
        QVERIFY(cuts >= 2);
    }
};

TEST_SUITE(ConversationTest)

} // namespace railwright::test::conversationTest

#include "ConversationTest.moc"
