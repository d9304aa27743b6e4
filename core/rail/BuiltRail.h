#pragma once

#include "core/rail/ArcLengthFits.h"
#include "core/rail/Timing.h"

namespace railwright {

/// A rail made ready to play.
struct BuiltRail {
    Shared<Rail> source;
    /// Why the rail cannot be played, such as "has 1 point, and needs at least 2", or empty. If only the timing is at
    /// fault, the rail still has its shape and is timed as if no point had a time or a hold, so that the user can see
    /// and fix it.
    std::string problem;
    runtime::Rail tables;
    std::vector<Arrival> arrivals;
    std::vector<std::size_t> knots;
    ArcLengthFits fits;
    EaseLengths eases;
    double turnRate = CheckSettings().turnRate; ///< The degrees a second that the turns round its corners stay under.

    [[nodiscard]] bool hasShape() const { return !tables.segments.empty(); }

    /// The rail's length over its duration, in metres per second.
    [[nodiscard]] double meanSpeed() const { return tables.length / std::max(tables.duration, 0.001); }
    [[nodiscard]] Vec3 positionAtDistance(double metres) const {
        return positionAt(tables, placeAtDistance(tables, metres));
    }
    /// The index in the rail's points at which a new point on `segment` belongs.
    [[nodiscard]] std::size_t indexAfter(std::size_t segment) const;
};

/// Builds the tables that play a rail. Segments that are the same as in `earlier` keep their fits, so an edit refits
/// only the few segments that it changed. With no `turnRate`, corners are turned as they were in `earlier`.
[[nodiscard]] BuiltRail buildRail(Shared<Rail> rail, const BuiltRail* earlier = nullptr,
                                  std::optional<double> turnRate = {});

} // namespace railwright
