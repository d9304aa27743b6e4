#pragma once

#include "core/rail/ArcLengthFits.h"

namespace railwright {

/// The ride of a rail at the pace "bends", before any beat, hold or ease. It cruises on the straights, gives every
/// degree of a bend some time of its own, and brakes ahead of the bend. It comes to rest for an instant at a corner.
struct BendPace {
    runtime::Curve ride;             ///< Metres covered over the ride's own seconds.
    std::vector<double> knotSeconds; ///< When the ride reaches each knot, and then the rail's end.
};

/// Works out the ride whose cruising speed makes it last about `seconds`. The rail must have a length.
[[nodiscard]] BendPace bendPaceOf(const runtime::Rail& rail, const ArcLengthFits& fits, double seconds);

/// Returns metres over time, from a `clock` that gives the ride's own seconds over time. The result is exact at the
/// clock's keys and at `times`.
[[nodiscard]] runtime::Curve timedRide(const BendPace& pace, const runtime::Curve& clock, std::vector<double> times);

} // namespace railwright
