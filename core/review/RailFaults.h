#pragma once

#include "core/review/RepairScale.h"
#include "core/review/Ride.h"

namespace railwright {

/// A point that a camera must be able to see while it passes over a short run of its rail.
struct SightLine {
    Range metres;         ///< Along the rail, within its first lap.
    Vec3 point;           ///< On a subject or a target.
    bool inFault = false; ///< Sight is wanted here even if the rail does not have it now.
};

/// What all the takes on one rail say about it, by distance along the rail. It is gathered once, for any number of
/// searches.
struct RailFaults {
    RailFaults(const Program& program, const Report& report, const BuiltRail& rail);

    const Obstacles& world;
    RepairScale scale;
    std::vector<Range> clipping; ///< In order along the rail. Waived clipping is not among them.
    std::vector<Range> waived;
    /// Where the rail leaves through one surface and comes back through another, and in between is cut off from what
    /// it films. Each range runs from the start of the first clipping to the end of the last.
    std::vector<Range> excursions;
    std::vector<SightLine> sightLines; ///< In order of where they begin.
    double longestSightLine = 0;       ///< The longest run of rail that any of them covers.
};

/// The middle of a closed rail on which no camera has a subject or a target, if the rail is in sight of that middle for
/// at least a quarter of its length. Such a rail is taken to be an orbit of the place where its middle is.
[[nodiscard]] std::optional<Vec3> impliedCentreOf(const Program& program, const BuiltRail& rail);
/// The share of a rail's length from which nothing hides a point.
[[nodiscard]] double shareInSightOf(Vec3 point, const BuiltRail& rail, const Obstacles& world);

} // namespace railwright
