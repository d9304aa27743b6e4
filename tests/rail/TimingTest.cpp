#include "core/rail/BuiltRail.h"
#include "tests/support/Support.h"

namespace railwright::test::timingTest {

namespace {

/// A straight rail along X, with a point every 10 m.
Rail straight(int points) {
    std::vector<Vec3> positions;
    positions.reserve(static_cast<std::size_t>(points));
    for (int index = 0; index < points; ++index)
        positions.push_back({10.0 * index, 0, 0});
    return railThrough(positions);
}

Rail keyed(std::optional<double> Point::* channel, const std::vector<std::optional<double>>& keys) {
    Rail rail = straight(static_cast<int>(keys.size()));
    rail.duration = static_cast<double>(keys.size() - 1);
    for (std::size_t index = 0; index < keys.size(); ++index)
        rail.points[index].*channel = keys[index];
    return rail;
}

runtime::Rail tablesOf(const Rail& rail) {
    return buildRail(share(rail)).tables;
}
double slopeOf(const runtime::Curve& curve, double from, double to) {
    return (valueAt(curve, to) - valueAt(curve, from)) / (to - from);
}

} // namespace

class TimingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesItsDurationFromBeatsHoldsAndFourMetresASecond() {
        Rail rail = straight(4);
        CHECK_NEAR(tablesOf(rail).duration, 7.5, 1e-9);
        rail.points[0].hold = 0.5;
        rail.points[1].time = 1;
        rail.points[2].hold = 2;
        CHECK_NEAR(tablesOf(rail).duration, 1 + 2 + 20 / 4.0, 1e-9);
    }

    void givesEachSegmentEqualTimeWhenAsked() {
        Rail rail = railThrough({{0, 0, 0}, {1, 0, 0}, {9, 0, 3}, {9, 0, 20}});
        rail.pace = Pace::Segment;
        rail.duration = 6;
        const BuiltRail built = buildRail(share(rail));
        for (std::size_t index = 0; index < 4; ++index) {
            CHECK_NEAR(built.arrivals[index].time, 2.0 * static_cast<double>(index), 1e-9);
            CHECK_NEAR(positionAtTime(built.tables, 2.0 * static_cast<double>(index)), rail.points[index].position,
                       1e-9);
        }
    }

    void meetsEveryBeatWithASpeedThatIsContinuousAndNeverNegative() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            SeededRandom random(seed);
            Rail rail = railThrough(randomWalk(seed, 9));
            rail.closed = seed % 3 == 0;
            rail.ease = static_cast<Ease>(seed % 4);
            double time = 0;
            for (Point& point : rail.points) {
                if (random.between(0, 1) < 0.5)
                    point.time = time;
                point.hold = random.between(0, 1) < 0.25 ? 0.7 : 0;
                time += point.hold + random.between(0.2, 6);
            }
            const BuiltRail built = buildRail(share(rail));
            QCOMPARE(built.problem, "");
            for (std::size_t index = 0; index < rail.points.size(); ++index) {
                const Point& point = rail.points[index];
                const double arrival = built.arrivals[index].time;
                QCOMPARE(arrival, point.time.value_or(arrival));
                for (const double at : {arrival, arrival + point.hold / 2, arrival + point.hold})
                    CHECK_NEAR(positionAtTime(built.tables, at), point.position, 1e-6);
            }
            const runtime::Curve& timing = built.tables.timing;
            for (std::size_t key = 1; key + 1 < timing.size(); ++key)
                CHECK_NEAR(slopeOf(timing, timing[key].time - 1e-7, timing[key].time),
                           slopeOf(timing, timing[key].time, timing[key].time + 1e-7), 0.01);
            for (int step = 0; step < 500; ++step)
                QVERIFY(slopeOf(timing, built.tables.duration * step / 500, built.tables.duration * (step + 1) / 500) >
                        -1e-9);
        }
    }

    void easesFromAndToRest() {
        Rail rail = straight(2);
        rail.duration = 2;
        rail.ease = Ease::InOut;
        CHECK_NEAR(positionAtTime(tablesOf(rail), 0.5).x, 10 * (3.0 / 16 - 2.0 / 64), 1e-9);
        rail.ease = Ease::In;
        CHECK_NEAR(slopeOf(tablesOf(rail).timing, 0, 1e-6), 0.0, 1e-4);
        QVERIFY(slopeOf(tablesOf(rail).timing, 1.99, 2) > 5);
        rail.ease = Ease::Out;
        CHECK_NEAR(slopeOf(tablesOf(rail).timing, 2 - 1e-6, 2), 0.0, 1e-4);
    }

    void namesThePointWhoseTimeContradicts() {
        Rail rail = straight(4);
        rail.points[1].time = 3;
        rail.points[1].hold = 1;
        rail.points[2].time = 3.5;
        CHECK_SAYS(buildRail(share(rail)).problem, "point 3 has a time of 3.5 s, which must be after 4 s");
        CHECK_NEAR(tablesOf(rail).length, 30.0, 1e-9);
        rail.points[2].time.reset();
        rail.duration = 4;
        CHECK_SAYS(buildRail(share(rail)).problem, "duration of 4 s must be over 4 s");
        rail.duration.reset();
        rail.ends = Ends::Guides;
        rail.points[3].time = 9;
        CHECK_SAYS(buildRail(share(rail)).problem, "point 4 only steers");
    }

    void pansOnTheSpotBetweenTimedPointsAtOnePlace() {
        Rail rail = railThrough({{0, 0, 0}, {10, 0, 0}, {10, 0, 0}, {20, 0, 0}});
        rail.points[1].time = 2;
        rail.points[2].time = 4;
        rail.points[1].yaw = 0;
        rail.points[2].yaw = 80;
        const runtime::Rail tables = tablesOf(rail);
        CHECK_NEAR(positionAtTime(tables, 3), Vec3(10, 0, 0), 1e-9);
        CHECK_NEAR(valueAt(tables.yaw, 3), 40.0, 1e-9);
    }

    void doesNotDriftBeforeATurn() {
        const runtime::Curve yaw = tablesOf(keyed(&Point::yaw, {0, 0, 0, 90})).yaw;
        for (int step = 0; step < 200; ++step)
            QCOMPARE(valueAt(yaw, step / 100.0), 0.0);
        CHECK_NEAR(valueAt(yaw, 3), 90.0, 1e-9);
    }

    void turnsTheShortWayPlusWholeTurns() {
        Rail rail = keyed(&Point::yaw, {359, 1});
        CHECK_NEAR(std::remainder(valueAt(tablesOf(rail).yaw, 0.5), 360), 0.0, 1e-9);
        rail.points[1].yawTurns = -2;
        CHECK_NEAR(valueAt(tablesOf(rail).yaw, 1) - valueAt(tablesOf(rail).yaw, 0), 2.0 - 720, 1e-9);
    }

    void keepsEachChannelBetweenItsNeighbouringKeys() {
        const runtime::Curve fov =
            tablesOf(keyed(&Point::fov, {std::nullopt, 30, 31, std::nullopt, 100, 99, std::nullopt})).fov;
        for (int step = 0; step < 400; ++step)
            QVERIFY(slopeOf(fov, step / 100.0, (step + 1) / 100.0) > -1e-9);
        CHECK_NEAR(valueAt(fov, 0.5), 30.0, 0);
        CHECK_NEAR(valueAt(fov, 4), 100.0, 1e-9);
        CHECK_NEAR(valueAt(fov, 5.5), 99.0, 0);
    }

    void keepsKeysStillDuringAHoldThatHasNoKey() {
        Rail rail = keyed(&Point::roll, {0, std::nullopt, 40});
        rail.points[1].hold = 1;
        rail.duration = 3;
        for (const double time : {1.0, 1.3, 2.0})
            CHECK_NEAR(valueAt(tablesOf(rail).roll, time), 20.0, 1e-9);
    }

    void carriesKeysSmoothlyOverTheSeam() {
        Rail rail = railThrough({{0, 0, 5}, {5, 0, 0}, {0, 0, -5}, {-5, 0, 0}});
        rail.closed = true;
        rail.duration = 4;
        for (std::size_t index = 0; index < 4; ++index)
            rail.points[index].yaw = 90.0 * static_cast<double>(index);
        rail.points[1].fov = 40;
        rail.points[3].fov = 80;
        const runtime::Rail tables = tablesOf(rail);
        for (const double time : {0.0, 0.1, 2.5, 3.9})
            CHECK_NEAR(valueAt(tables.yaw, time), 90 * time, 1e-6);
        CHECK_NEAR(valueAt(tables.fov, 0), 60.0, 1e-6);
        CHECK_NEAR(slopeOf(tables.fov, 0, 1e-6), slopeOf(tables.fov, 4 - 1e-6, 4), 1e-3);
    }
};

TEST_SUITE(TimingTest)

} // namespace railwright::test::timingTest

#include "TimingTest.moc"
