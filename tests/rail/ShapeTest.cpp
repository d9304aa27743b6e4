#include "core/rail/BuiltRail.h"
#include "tests/support/Support.h"

#include <railwright/Nearest.h>

namespace railwright::test::shapeTest {

namespace {

/// A reference Catmull-Rom curve: Barry and Goldman's pyramid in long doubles, measured by Richardson-extrapolated
/// chords. The reference shares no formula with the code under test.
class Reference {
public:
    Reference(std::vector<Vec3> points, long double alpha) : m_origin(points[0]), m_alpha(alpha) {
        for (Vec3& point : points)
            point = point - m_origin;
        points.insert(points.begin(), points[0] * 2 - points[1]);
        points.push_back(points.back() * 2 - points[points.size() - 2]);
        m_points = points;
        for (std::size_t step = 0; step < (points.size() - 3) * steps; ++step) {
            const long double from = static_cast<long double>(step) / steps;
            const Vec3 a = at(from);
            const Vec3 middle = at(from + 0.5L / steps);
            const Vec3 b = at(from + 1.0L / steps);
            m_distances.push_back(m_distances.back() +
                                  (4 * (distance(a, middle) + distance(middle, b)) - distance(a, b)) / 3);
        }
    }

    [[nodiscard]] double length() const { return m_distances.back(); }

    [[nodiscard]] Vec3 atDistance(double metres) const {
        const auto next = std::upper_bound(m_distances.begin(), m_distances.end() - 1, metres);
        long double low = static_cast<long double>(next - 1 - m_distances.begin()) / steps;
        long double high = low + 1.0L / steps;
        const Vec3 start = at(low);
        for (int halving = 0; halving < 14; ++halving)
            (distance(start, at((low + high) / 2)) < metres - *(next - 1) ? low : high) = (low + high) / 2;
        return m_origin + at((low + high) / 2);
    }

private:
    static constexpr std::size_t steps = 1500;

    [[nodiscard]] Vec3 at(long double parameter) const {
        const std::size_t first = std::min(static_cast<std::size_t>(parameter), m_points.size() - 4);
        std::array<Vec3, 4> p{};
        std::array<long double, 4> knots{};
        for (std::size_t i = 0; i < 4; ++i) {
            p[i] = m_points[first + i];
            knots[i] =
                i == 0 ? 0 : knots[i - 1] + std::pow(static_cast<long double>(distance(p[i], p[i - 1])), m_alpha);
        }
        const long double t = knots[1] + (knots[2] - knots[1]) * (parameter - first);
        const auto mix = [&](Vec3 a, Vec3 b, std::size_t from, std::size_t to) {
            return lerp(a, b, static_cast<double>((t - knots[from]) / (knots[to] - knots[from])));
        };
        const Vec3 middle = mix(p[1], p[2], 1, 2);
        return mix(mix(mix(p[0], p[1], 0, 1), middle, 0, 2), mix(middle, mix(p[2], p[3], 2, 3), 1, 3), 1, 2);
    }

    Vec3 m_origin;
    long double m_alpha;
    std::vector<Vec3> m_points;
    std::vector<double> m_distances{0};
};

runtime::Rail tablesOf(const Rail& rail) {
    return buildRail(share(rail)).tables;
}

} // namespace

class ShapeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesTheTextbookFormula() {
        Rail rail = railThrough({{0, 0, 0}, {1, 0, 2}, {4, 0, 3}, {6, 0, 0}});
        rail.curve = CurveType::Uniform;
        rail.ends = Ends::Guides;
        rail.pace = Pace::Segment;
        rail.duration = 2;
        const runtime::Rail tables = tablesOf(rail);
        CHECK_NEAR(positionAtTime(tables, 0), Vec3(1, 0, 2), 1e-12);
        CHECK_NEAR(positionAtTime(tables, 1), Vec3(2.4375, 0, 2.8125), 1e-12);
        CHECK_NEAR(positionAtTime(tables, 9), Vec3(4, 0, 3), 1e-12);
    }

    void centripetalNeverDoublesBackWhereUniformDoes() {
        Rail rail = railThrough({{0, 0, 0}, {10, 0, 0}, {11, 0, 0}, {21, 0, 0}});
        const auto slowest = [](const runtime::Segment& segment) {
            double least = infinity;
            for (int step = 0; step <= 100; ++step)
                least = std::min(least, velocityOn(segment, step / 100.0).x);
            return least;
        };
        const runtime::Segment middle = tablesOf(rail).segments[1];
        CHECK_NEAR(positionOn(middle, 0.25).x, 10.299, 5e-4);
        CHECK_NEAR(positionOn(middle, 0.75).x, 10.701, 5e-4);
        QVERIFY(slowest(middle) > 0);
        rail.curve = CurveType::Uniform;
        QVERIFY(slowest(tablesOf(rail).segments[1]) < 0);
    }

    void measuresThroughCusps() {
        // The middle segment is x = 10 + 5.5t - 13.5t^2 + 9t^3, which turns back at t = 1/2 -+ sqrt(15)/18.
        Rail rail = railThrough({{0, 0, 0}, {10, 0, 0}, {11, 0, 0}, {21, 0, 0}});
        rail.curve = CurveType::Uniform;
        const auto x = [](double t) { return 10 + t * (5.5 + t * (-13.5 + 9 * t)); };
        const double peak = x(0.5 - std::sqrt(15) / 18);
        const double back = peak - x(0.5 + std::sqrt(15) / 18);
        const runtime::Rail tables = tablesOf(rail);
        CHECK_NEAR(tables.length, 21 + 2 * back, 1e-6);
        for (int millimetres = 9000; millimetres < 13000; ++millimetres) {
            const double metres = millimetres / 1000.0;
            const double expected = metres < peak ? metres : std::max(2 * peak - metres, metres - 2 * back);
            CHECK_NEAR(positionAt(tables, placeAtDistance(tables, metres)).x, expected, 1e-4);
        }
    }

    void bulgesPastItsPoints() {
        const runtime::Rail tables = tablesOf(railThrough({{0, 0, 10}, {0, 0, 0}, {10, 0, 0}, {10, 0, 10}}));
        CHECK_NEAR(positionAtTime(tables, tables.duration / 2), Vec3(5, 0, -1.25), 1e-4);
    }

    void countsARepeatedPointOnce() {
        for (const CurveType curve : {CurveType::Centripetal, CurveType::Uniform, CurveType::Chordal}) {
            Rail rail = railThrough({{0, 0, 0}, {0, 0, 0}, {3, 0, 4}});
            rail.curve = curve;
            const runtime::Rail tables = tablesOf(rail);
            CHECK_NEAR(tables.length, 5.0, 1e-9);
            CHECK_NEAR(positionAtTime(tables, 0.5), Vec3(1.2, 0, 1.6), 1e-9);
            CHECK_NEAR(directionAt(tables, placeAtTime(tables, 0)), Vec3(0.6, 0, 0.8), 1e-9);
        }
    }

    void staysOnTheSpotWhenAllPointsAreOne() {
        Rail rail = railThrough({{1, 2, 3}, {1, 2, 3}});
        rail.duration = 2;
        const runtime::Rail tables = tablesOf(rail);
        CHECK_NEAR(positionAtTime(tables, 1), Vec3(1, 2, 3), 0);
        CHECK_NEAR(upAt(tables, placeAtTime(tables, 1)), worldUp, 1e-12);
    }

    void playsAtConstantSpeedWithinATenthOfAMillimetre() {
        const std::array<std::pair<CurveType, long double>, 3> curves{
            {{CurveType::Centripetal, 0.5L}, {CurveType::Uniform, 0}, {CurveType::Chordal, 1}}};
        double worst = 0;
        unsigned seed = 1;
        for (const Vec3 start : {Vec3(), Vec3{1e6, 300, -1e6}}) {
            for (const auto& [curve, alpha] : curves) {
                const std::vector<Vec3> points = randomWalk(seed++, 20, start);
                const Reference reference(points, alpha);
                Rail rail = railThrough(points);
                rail.curve = curve;
                const runtime::Rail tables = tablesOf(rail);
                CHECK_NEAR(tables.duration, reference.length() / 4, 1e-6);
                for (int frame = 0; frame < tables.duration * 24; ++frame)
                    worst = std::max(worst,
                                     distance(positionAtTime(tables, frame / 24.0), reference.atDistance(frame / 6.0)));
            }
        }
        qInfo("worst error: %.4f mm", worst * 1000);
        QVERIFY(worst < 1e-4);
    }

    void headsAlongTheFiniteDifference() {
        const runtime::Rail tables = tablesOf(railThrough(randomWalk(7, 12)));
        for (int step = 1; step < 300; ++step) {
            const double time = tables.duration * step / 300;
            const Vec3 moved = positionAtTime(tables, time + 1e-5) - positionAtTime(tables, time - 1e-5);
            CHECK_NEAR(directionAt(tables, placeAtTime(tables, time)), unit(moved), 1e-5);
            CHECK_NEAR(length(moved) / 2e-5, 4.0, 4e-4);
        }
    }

    void hasNoSeam() {
        // The same loop started at another point has its seam elsewhere, so the two agree only if neither seam shows.
        std::vector<Vec3> points = randomWalk(3, 7);
        Rail rail = railThrough(points);
        rail.closed = true;
        const BuiltRail one = buildRail(share(rail));
        std::ranges::rotate(rail.points, rail.points.begin() + 3);
        const runtime::Rail other = tablesOf(rail);
        for (int step = -50; step < 50; ++step)
            CHECK_NEAR(positionAtTime(one.tables, step / 10.0),
                       positionAtTime(other, step / 10.0 - one.arrivals[3].time), 1e-4);
        CHECK_NEAR(upAt(one.tables, placeAtTime(one.tables, -1e-6)), upAt(one.tables, placeAtTime(one.tables, 1e-6)),
                   1e-4);

        rail.points.push_back(rail.points.front());
        CHECK_NEAR(tablesOf(rail).length, other.length, 1e-9);
    }

    void refitsOnlyTheSegmentsThatAnEditTouches() {
        Rail rail = railThrough(randomWalk(5, 1000));
        const BuiltRail before = buildRail(share(rail));
        rail.points[500].position.y += 1;
        const BuiltRail moved = buildRail(share(rail), &before);
        QCOMPARE(moved.fits.fresh, 4);
        QCOMPARE(moved.tables.length, tablesOf(rail).length);
        QCOMPARE(moved.tables.bearings.back().up, tablesOf(rail).bearings.back().up);
        rail.points.erase(rail.points.begin() + 500);
        QCOMPARE(buildRail(share(rail), &before).fits.fresh, 3);
    }

    void findsTheNearestPlaceExactly() {
        const runtime::Rail tables = tablesOf(railThrough(randomWalk(11, 23)));
        SeededRandom random(1);
        for (int trial = 0; trial < 60; ++trial) {
            const Vec3 aside = random.within(12);
            const Vec3 point = positionAt(tables, placeAtDistance(tables, random.between(0, tables.length))) + aside;
            double least = infinity;
            for (const runtime::Segment& segment : tables.segments)
                for (int step = 0; step <= 1000; ++step)
                    least = std::min(least, distance(point, positionOn(segment, step / 1000.0)));
            const runtime::Place place = nearestPlace(tables, point);
            const double found = distance(point, positionAt(tables, place));
            QVERIFY(found <= least + 1e-9 && found > least - 1e-3);
            CHECK_NEAR(positionAt(tables, placeAtDistance(tables, distanceAt(tables, place))),
                       positionAt(tables, place), 1e-6);
        }
    }
};

TEST_SUITE(ShapeTest)

} // namespace railwright::test::shapeTest

#include "ShapeTest.moc"
