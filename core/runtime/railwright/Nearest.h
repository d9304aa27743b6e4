#pragma once

#include "Rail.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <limits>

namespace railwright::runtime {

namespace nearest {

/// The Bernstein coefficients of (P(t) - point) . P'(t). That polynomial rises through zero at each local minimum of
/// the distance.
using Quintic = std::array<double, 6>;

/// The state of one search for the place on a rail that is nearest to a point.
struct Search {
    const Rail& rail;
    Vec3 point;
    double squared = std::numeric_limits<double>::infinity();
    double covered = 0; ///< The best place so far, as a segment's index plus the parameter within that segment.
};

inline void consider(Search& search, std::size_t segment, double t) {
    const Vec3 gap = positionOn(search.rail.segments[segment], t) - search.point;
    if (dot(gap, gap) < search.squared) {
        search.squared = dot(gap, gap);
        search.covered = static_cast<double>(segment) + t;
    }
}

/// Finds the single root between `low` and `high` by Newton's method, and bisects whenever a step would leave that
/// interval.
[[nodiscard]] inline double polish(const Segment& segment, Vec3 point, double low, double high) {
    double t = (low + high) / 2;
    for (int round = 0; round < 50; ++round) {
        const Vec3 gap = positionOn(segment, t) - point;
        const Vec3 velocity = velocityOn(segment, t);
        const double value = dot(gap, velocity);
        (value > 0 ? high : low) = t;
        const double next = t - value / (dot(velocity, velocity) + dot(gap, accelerationOn(segment, t)));
        if (std::abs(next - t) < 1e-11)
            break;
        t = next > low && next < high ? next : (low + high) / 2;
    }
    return t;
}

/// Considers each local minimum of the distance between `low` and `high`. A polynomial has no more roots than its
/// Bernstein coefficients have sign changes, so repeated bisection isolates every root.
inline void isolate(Search& search, std::size_t segment, Quintic values, double low, double high) {
    int changes = 0;
    for (std::size_t i = 1; i < values.size(); ++i)
        changes += (values[i - 1] < 0) != (values[i] < 0) ? 1 : 0;
    if (changes <= 1 || high - low < 1e-9) {
        if (changes > 0 && values[0] < 0)
            consider(search, segment, polish(search.rail.segments[segment], search.point, low, high));
        return;
    }
    Quintic left{};
    for (std::size_t level = 0; level < values.size(); ++level) {
        left[level] = values[0];
        for (std::size_t i = 0; i + level + 1 < values.size(); ++i)
            values[i] = (values[i] + values[i + 1]) / 2;
    }
    isolate(search, segment, left, low, (low + high) / 2);
    isolate(search, segment, values, (low + high) / 2, high);
}

inline void searchSegment(Search& search, std::size_t segment) {
    const auto& [start, b, c, d] = search.rail.segments[segment];
    const Vec3 a = start - search.point;
    // Start with the coefficient of each power of t, divided by its binomial coefficient. Running sums then give the
    // Bernstein form.
    Quintic values{dot(a, b),
                   (2 * dot(a, c) + dot(b, b)) / 5,
                   3 * (dot(a, d) + dot(b, c)) / 10,
                   (4 * dot(b, d) + 2 * dot(c, c)) / 10,
                   dot(c, d),
                   3 * dot(d, d)};
    for (std::size_t pass = 1; pass < values.size(); ++pass)
        for (std::size_t i = values.size() - 1; i >= pass; --i)
            values[i] += values[i - 1];
    consider(search, segment, 0);
    consider(search, segment, 1);
    isolate(search, segment, values, 0, 1);
}

[[nodiscard]] inline double squaredDistance(const Box& box, Vec3 p) {
    const Vec3 gap = p - Vec3{std::clamp(p.x, box.low.x, box.high.x), std::clamp(p.y, box.low.y, box.high.y),
                              std::clamp(p.z, box.low.z, box.high.z)};
    return dot(gap, gap);
}

inline void searchBox(Search& search, std::size_t node) {
    const std::size_t leaves = search.rail.segments.size();
    if (node >= leaves) {
        searchSegment(search, node - leaves);
        return;
    }
    const double left = squaredDistance(search.rail.boxes[2 * node], search.point);
    const double right = squaredDistance(search.rail.boxes[2 * node + 1], search.point);
    const std::size_t nearer = 2 * node + (right < left ? 1 : 0);
    if (std::min(left, right) < search.squared)
        searchBox(search, nearer);
    if (std::max(left, right) < search.squared)
        searchBox(search, nearer ^ 1U);
}

} // namespace nearest

/// Returns the place on the rail nearest to `point`. The result is exact, and the search time is logarithmic in the
/// number of the rail's points.
[[nodiscard]] inline Place nearestPlace(const Rail& rail, Vec3 point) {
    nearest::Search search{rail, point};
    nearest::searchBox(search, 1);
    return placeAtParameter(rail, search.covered);
}

} // namespace railwright::runtime
