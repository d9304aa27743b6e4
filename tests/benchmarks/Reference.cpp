#include "tests/benchmarks/Reference.h"

namespace railwright::bench {

Reference::Reference(const std::vector<Vec3>& points) {
    std::vector<Vec3> p{points[0] * 2 - points[1]};
    p.insert(p.end(), points.begin(), points.end());
    p.push_back(points.back() * 2 - points[points.size() - 2]);
    for (std::size_t i = 1; i + 2 < p.size(); ++i) {
        const auto knot = [&](std::size_t from) {
            return std::sqrt(static_cast<Real>(distance(p[from], p[from + 1])));
        };
        Cubic& cubic = m_cubics.emplace_back();
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto at = [&](std::size_t index) { return static_cast<Real>(p[index].*coordinates.at(axis)); };
            const auto tangent = [&](std::size_t j) {
                return knot(i) * ((at(j) - at(j - 1)) / knot(j - 1) -
                                  (at(j + 1) - at(j - 1)) / (knot(j - 1) + knot(j)) + (at(j + 1) - at(j)) / knot(j));
            };
            const Real rise = at(i + 1) - at(i);
            cubic.at(axis) = {at(i), tangent(i), 3 * rise - 2 * tangent(i) - tangent(i + 1),
                              tangent(i) + tangent(i + 1) - 2 * rise};
        }
    }
}

Vec3 Reference::placeOn(const Cubic& cubic, Real t) {
    const auto at = [&](const std::array<Real, 4>& k) {
        return static_cast<double>(k[0] + t * (k[1] + t * (k[2] + t * k[3])));
    };
    return {at(cubic[0]), at(cubic[1]), at(cubic[2])};
}

Reference::Real Reference::speedOn(const Cubic& cubic, Real t) {
    Real squared = 0;
    for (const auto& k : cubic)
        squared += (k[1] + t * (2 * k[2] + 3 * t * k[3])) * (k[1] + t * (2 * k[2] + 3 * t * k[3]));
    return std::sqrt(squared);
}

/// The arc length of a short part of a cubic, by three-point Gauss-Legendre quadrature.
Reference::Real Reference::lengthOn(const Cubic& cubic, Real from, Real to) {
    const Real middle = (from + to) / 2;
    const Real off = (to - from) / 2 * std::sqrt(0.6L);
    return (to - from) *
           (8 * speedOn(cubic, middle) + 5 * speedOn(cubic, middle - off) + 5 * speedOn(cubic, middle + off)) / 18;
}

std::vector<Vec3> Reference::frames() const {
    constexpr int steps = 256;
    std::vector<Vec3> places;
    Real covered = 0;
    const auto due = [&] { return static_cast<Real>(places.size()) * metresInFrame - covered; };
    for (const Cubic& cubic : m_cubics) {
        for (int step = 0; step < steps; ++step) {
            const Real from = static_cast<Real>(step) / steps;
            const Real length = lengthOn(cubic, from, from + 1.0L / steps);
            while (due() < length) {
                Real t = from + due() / length / steps;
                for (int round = 0; round < 2; ++round)
                    t -= (lengthOn(cubic, from, t) - due()) / speedOn(cubic, t);
                places.push_back(placeOn(cubic, t));
            }
            covered += length;
        }
    }
    return places;
}

Vec3 Reference::nearest(Vec3 point) const {
    constexpr int steps = 256;
    // A segment is shorter than 45 m and the point is within 10 m of the rail, so a segment that starts further away
    // than this many metres cannot be the nearest.
    constexpr double furthestThatMatters = 70;
    Vec3 best = placeOn(m_cubics.back(), 1);
    const auto consider = [&](Vec3 place) { best = distance(place, point) < distance(best, point) ? place : best; };
    for (const Cubic& cubic : m_cubics) {
        if (distance(placeOn(cubic, 0), point) > furthestThatMatters)
            continue;
        consider(placeOn(cubic, 0));
        const auto leaving = [&](Real t) {
            Real sum = 0;
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const auto& k = cubic.at(axis);
                sum += (k[0] + t * (k[1] + t * (k[2] + t * k[3])) - point.*coordinates.at(axis)) *
                       (k[1] + t * (2 * k[2] + 3 * t * k[3]));
            }
            return sum > 0;
        };
        for (int step = 0; step < steps; ++step) {
            Real low = static_cast<Real>(step) / steps;
            Real high = low + 1.0L / steps;
            if (leaving(low) || !leaving(high))
                continue;
            for (int halving = 0; halving < 50; ++halving)
                (leaving((low + high) / 2) ? high : low) = (low + high) / 2;
            consider(placeOn(cubic, low));
        }
    }
    return best;
}

} // namespace railwright::bench
