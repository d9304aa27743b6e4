#include "core/solve/compose/HoldPoints.h"
#include "tests/support/Stages.h"

namespace railwright::test::holdPointsTest {
namespace {

/// Half a pixel of a picture that is 1920 wide.
constexpr double halfPixel = 0.5 / 1920;

runtime::Frame randomFrame(SeededRandom& random) {
    const Vec3 eye = random.within(50);
    const Angles angles{random.between(-180, 180), random.between(-35, 20), 0};
    return {0, eye, rotationOf(angles), fovOf(random.between(20, 75), runtime::FovAxis::Vertical, 16.0 / 9), 0.1, 1000};
}

Vec3 pointAt(const runtime::Frame& frame, Pixel place, double metres) {
    return View::through(frame, {1920, 1080}).rayThrough({1920 * place.x, 1080 * place.y}).at(metres);
}

} // namespace

class HoldPointsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void turnsToPutOnePointAnywhere() {
        SeededRandom random(1);
        for (int trial = 0; trial < 100; ++trial) {
            const runtime::Frame start = randomFrame(random);
            const Vec3 point = pointAt(start, {random.between(0.1, 0.9), random.between(0.1, 0.9)}, 7);
            const Pixel to{random.between(0.1, 0.9), random.between(0.3, 0.7)};
            const runtime::Frame frame = dragPoint(start, {}, point, to);
            CHECK_NEAR(drawnAt(frame, point), to, halfPixel);
            QCOMPARE(frame.position, start.position);
            CHECK_NEAR(rightOf(frame.rotation).y, 0.0, 1e-9);
        }
    }

    void keepsAPinWhileAnotherPointIsDragged() {
        SeededRandom random(2);
        for (int trial = 0; trial < 200; ++trial) {
            const runtime::Frame start = randomFrame(random);
            const Pixel pinned{random.between(0.15, 0.35), random.between(0.4, 0.6)};
            const Pixel from{random.between(0.6, 0.8), random.between(0.4, 0.6)};
            const Pixel to{from.x + random.between(-0.12, 0.12), from.y + random.between(-0.06, 0.06)};
            const Vec3 pin = pointAt(start, pinned, random.between(3, 5));
            const Vec3 point = pointAt(start, from, random.between(6, 12));
            const runtime::Frame frame = dragPoint(start, std::array{pin}, point, to);
            CHECK_NEAR(drawnAt(frame, pin), pinned, halfPixel);
            CHECK_NEAR(drawnAt(frame, point), to, halfPixel);
            CHECK_NEAR(rightOf(frame.rotation).y, 0.0, 1e-9);
        }
    }

    void orbitsTwoPointsOnTheirToricSurface() {
        // By the inscribed angle theorem, the eye is on an arc over the two points whose radius is fixed by their
        // places.
        SeededRandom random(3);
        for (int trial = 0; trial < 100; ++trial) {
            const runtime::Frame start = randomFrame(random);
            const std::array places{Pixel{0.33, random.between(0.4, 0.5)}, Pixel{0.66, random.between(0.4, 0.5)}};
            const std::array pins{pointAt(start, places[0], 3), pointAt(start, places[1], 6)};
            const double yaw = random.between(-4, 4);
            const runtime::Frame frame = orbitPoints(start, pins, yaw, 0);
            CHECK_NEAR(drawnAt(frame, pins[0]), places[0], halfPixel);
            CHECK_NEAR(drawnAt(frame, pins[1]), places[1], halfPixel);
            CHECK_NEAR(std::remainder(anglesOf(frame.rotation).yaw - anglesOf(start.rotation).yaw, 360), yaw, 1e-6);
            CHECK_NEAR(angleBetween(pins[0] - frame.position, pins[1] - frame.position),
                       angleBetween(pins[0] - start.position, pins[1] - start.position), 0.01);
            CHECK_NEAR(rightOf(frame.rotation).y, 0.0, 1e-9);
        }
    }

    void stopsShortOfWhatIsImpossibleWithThePinStillHeld() {
        const runtime::Frame start{0, {0, 1, 5}, {}, fovOf(50, runtime::FovAxis::Vertical, 16.0 / 9), 0.1, 1000};
        // With a level horizon, the foot of a post can never be above its top.
        const Vec3 top{0, 2, 0};
        const runtime::Frame frame = dragPoint(start, std::array{top}, {0, 0, 0}, {0.5, 0.02});
        CHECK_NEAR(drawnAt(frame, top), drawnAt(start, top), halfPixel);
        QVERIFY(drawnAt(frame, {0, 0, 0}).y > drawnAt(frame, top).y);
    }
};

TEST_SUITE(HoldPointsTest)

} // namespace railwright::test::holdPointsTest

#include "HoldPointsTest.moc"
