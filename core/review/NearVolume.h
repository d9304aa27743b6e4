#pragma once

#include "core/base/Maths.h"
#include "core/scene/Triangle.h"

#include <railwright/Take.h>

namespace railwright {

/// The pyramid from the eye to the near plane. Whatever is in it is cut open on screen.
class NearVolume {
public:
    explicit NearVolume(const runtime::Frame& frame);

    /// From the eye to a corner.
    [[nodiscard]] double radius() const { return distance(m_points[0], m_points[1]); }

    /// Whether there is a plane that has both volumes on one side, and the triangle over `margin` away on the other.
    /// For one volume and no margin the answer is exact; otherwise a false may only mean that none was found.
    [[nodiscard]] bool isClearOf(const Triangle& triangle, const NearVolume& other, double margin) const;

private:
    std::array<Vec3, 5> m_points; ///< The eye, and then the corners in turn.
};

/// The move from one frame to the next, as a game plays it.
class NearSweep {
public:
    NearSweep(const runtime::Frame& from, const runtime::Frame& to);

    /// A sphere that holds all of it.
    [[nodiscard]] Vec3 centre() const { return lerp(m_from.position, m_to.position, 0.5); }
    [[nodiscard]] double reach() const;

    /// The first and last share of the move at which the near volume touches the triangle.
    [[nodiscard]] std::optional<std::pair<double, double>> touch(const Triangle& triangle) const;

    /// How near the eye comes to the triangle: 0 if it goes through.
    [[nodiscard]] double gapTo(const Triangle& triangle) const;

private:
    struct Stop {
        double share;
        NearVolume volume;
    };

    [[nodiscard]] Stop stopAt(double share) const;
    /// The touch nearest to `from`, which may be the later of the two.
    [[nodiscard]] std::optional<double> search(const Triangle& triangle, const Stop& from, const Stop& to) const;

    runtime::Frame m_from;
    runtime::Frame m_to;
    Stop m_first;
    Stop m_last;
    double m_tolerance = 0; ///< A surface this many metres away may count as touching.
    double m_travel = 0;    ///< The furthest that any point of the volume goes.
    double m_bow = 0;       ///< The furthest that one strays from the straight line between where it starts and ends.
};

} // namespace railwright
