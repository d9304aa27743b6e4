#pragma once

#include "core/rail/Fits.h"
#include "core/rail/Timing.h"

namespace railwright {

/// A rail made ready to play.
struct BuiltRail {
    Shared<Rail> source;
    /// Why it cannot be played: "has 1 point, and needs at least 2". If only its timing is at fault, it still has
    /// its shape, and is timed as if no point had a time, so that it can be seen and mended.
    std::string problem;
    runtime::Rail tables;
    std::vector<Arrival> arrivals;
    std::vector<std::size_t> knots;
    Fits fits;

    [[nodiscard]] bool hasShape() const { return !tables.segments.empty(); }

    /// In metres a second.
    [[nodiscard]] double meanSpeed() const { return tables.length / std::max(tables.duration, 0.001); }
    [[nodiscard]] Vec3 positionAtDistance(double metres) const {
        return positionAt(tables, placeAtDistance(tables, metres));
    }
    /// The index at which a new point on that segment belongs.
    [[nodiscard]] std::size_t indexAfter(std::size_t segment) const;
};

/// Segments that are the same as in `earlier` keep their fits, so an edit fits only the few that it touched.
[[nodiscard]] BuiltRail buildRail(Shared<Rail> rail, const BuiltRail* earlier = nullptr);

} // namespace railwright
