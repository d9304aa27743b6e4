// Seeded levels, each with one fault that only a jump, a lift, a door, a look or a blend shows, and their clean twins.

#include "tests/support/Mazes.h"
#include "tests/support/PlayedLevel.h"

namespace railwright::test::plantedFaultTest {

namespace {

enum class Need : std::uint8_t { Jump, Lift, Door, Look, Blend };

struct Planted {
    PlayedLevel level;
    Rule rule = Rule::SubjectHidden;
    std::optional<Vec3> spot; ///< A place on the floor that has the fault, if it is one of standing there.
};

PlayedLevel yardFor(const std::string& camera, SeededRandom& random) {
    const Vec3 offset = random.within(50);
    PlayedLevel level(camera, offset, random.between(0, 360));
    level.box({-4, -1, -4}, {4, 0, 4});
    return level;
}

/// A second floor that takes a jump, a lift or a door to get to. The fault is a canopy over a part of it.
Planted beyond(Need need, bool faulty, SeededRandom& random) {
    PlayedLevel level = yardFor("'body': {'type': 'frame', 'pitch': -90, 'distance': 16, 'maxLag': 1}", random);
    const std::array draws{random.between(0, 1), random.between(0, 1), random.between(0, 1)};
    Vec3 edge{0, 0, -4}; // The middle of the second floor's near side.
    if (need == Need::Jump) {
        level.changePlayer([&](Subject& hero) { hero.movement.jumps = draws[2] < 0.5 ? 1 : 2; });
        edge += Vec3{0, 0.6 + 0.7 * draws[0] + (draws[2] < 0.5 ? 0 : 1), -3 * draws[1]};
    } else if (need == Need::Lift) {
        const Vec3 way = draws[0] < 0.7 ? Vec3{0, 3 + 6 * draws[1], 0} : Vec3{0, 0, -10 - 5 * draws[1]};
        level.movingBox({-1.5, -0.4 - way.y, -7}, {1.5, 0, -4}, way, length(way) / (1 + 2 * draws[2]), true);
        // The lift and the deck are solid all the way down, so nobody can be under them.
        edge += way + Vec3{0, 0, -3};
    } else {
        const double width = 0.7 + draws[0];
        level.wallWithGap(-4, 9, 2 * draws[1] - 1, width);
        if (draws[2] < 0.7)
            level.movingBox({2 * draws[1] - 1 - width / 2, 0, -4.05}, {2 * draws[1] - 1 + width / 2, 3, -3.95},
                            {0, -3.2, 0}, 1 + 8 * draws[2], false);
    }
    level.box({-4, -1, edge.z - 7}, edge + Vec3{4, 0, 0});
    const Vec3 spot = edge + Vec3{random.between(-2, 2), 0, random.between(-5, -3)};
    if (faulty)
        level.box(spot + Vec3{-0.8, 5, -0.8}, spot + Vec3{0.8, 5.2, 0.8});
    return {level, Rule::SubjectHidden, level.inWorld(spot)};
}

/// An orbit with no collision, which meets a lamp only when the player looks steeply down.
Planted underALamp(bool faulty, SeededRandom& random) {
    PlayedLevel level = yardFor("'body': {'type': 'orbit', 'pitch': -10, 'maxPitch': 0, 'distance': 5}", random);
    const Vec3 lamp{random.between(-4, 4), random.between(4.6, 6), random.between(-4, 4)};
    if (faulty)
        level.box(lamp - Vec3{0.4, 0.4, 0.4}, lamp + Vec3{0.4, 0.4, 0.4});
    return {level, Rule::Clipping};
}

/// Two cameras with a tower between them. The fault is a transition that goes straight.
Planted pastATower(bool faulty, SeededRandom& random) {
    PlayedLevel level = yardFor("'body': {'type': 'fixed', 'position': [0, 0, 0]}", random);
    const Vec3 eye{random.between(4, 7), random.between(3, 8), random.between(8, 14)};
    level.changeCamera(0, [&](Camera& camera) { camera.body.position = level.inWorld(eye); });
    level.fixedCamera("West", {-eye.x, eye.y, eye.z});
    level.zone("West", {-9, -1, -9}, {random.between(-2, 2), 5, 9});
    const double half = random.between(0.05, 0.8);
    level.box({-half, 0, eye.z - 0.6}, {half, eye.y + 2, eye.z + 0.6});
    level.changeDirector([&](Director& director) {
        director.blend = random.between(0.3, 2);
        if (faulty)
            director.transitions.push_back({.route = runtime::BlendRoute::Direct});
    });
    return {level, Rule::Clipping};
}

Planted plant(unsigned seed, bool faulty) {
    SeededRandom random(seed);
    const auto need = static_cast<Need>(seed % 5);
    if (need == Need::Look)
        return underALamp(faulty, random);
    return need == Need::Blend ? pastATower(faulty, random) : beyond(need, faulty, random);
}

/// Whether a replay shows its fault as the editor plays it, by the closed form for the distance to a box.
bool showsIn(const Program& program, const Planted& planted, const SurveyFinding& finding) {
    const Program replayed = replaying(program, finding);
    const std::vector<runtime::Frame>& frames = replayed.takeOf(finding.director)->bakeAll().frames;
    for (std::size_t index = 1; index < frames.size(); ++index) {
        const runtime::Frame& frame = frames[index];
        const Vec3 head = replayed.subjects[0]->poseAt(frame.time).position + worldUp * 1.7;
        const Vec3 other = planted.rule == Rule::Clipping ? frames[index - 1].position : head;
        for (int part = 0; part < 200 && frame.time >= replayed.recording->start; ++part)
            if (clearance(program.project, lerp(frame.position, other, part / 200.0)) <
                (planted.rule == Rule::Clipping ? nearRadiusOf(frame) : 0.2))
                return true;
    }
    return false;
}

} // namespace

class PlantedFaultTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsNearlyEveryPlantedFaultWithAShortReplay() {
        const unsigned count = seedCount(20);
        unsigned found = 0;
        double longest = 0;
        for (unsigned seed = 0; seed < count; ++seed) {
            const Planted planted = plant(seed, true);
            const Program program = planted.level.program();
            const Survey result = survey(program, planted.level.director());
            const auto finding = std::ranges::find(result.findings, planted.rule, &SurveyFinding::rule);
            if (finding == result.findings.end() ||
                (planted.spot && !std::ranges::binary_search(finding->cells, result.floor->nearestTo(*planted.spot)))) {
                qInfo("seed %u is missed: %s", seed, qPrintable(rulesOf(result)));
                continue;
            }
            ++found;
            longest = std::max(longest, finding->replay.seconds());
            QVERIFY2(showsIn(program, planted, *finding), qPrintable(QString("seed %1").arg(seed)));
        }
        qInfo("%u of %u are found, and the longest replay lasts %.2f s", found, count, longest);
        QVERIFY(100 * found >= 98 * count && longest < 5);
    }

    void findsNoErrorInTheCleanTwins() {
        for (unsigned seed = 0; seed < seedCount(20); ++seed) {
            const Survey result = plant(seed, false).level.surveyed();
            QVERIFY2(result.count(true) == 0, qPrintable(QString("seed %1: ").arg(seed) + rulesOf(result)));
        }
    }
};

TEST_SUITE(PlantedFaultTest)

} // namespace railwright::test::plantedFaultTest

#include "PlantedFaultTest.moc"
