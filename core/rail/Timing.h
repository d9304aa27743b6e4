#pragma once

#include "core/rail/ArcLengthFits.h"
#include "core/rail/Eases.h"

namespace railwright {

/// Where a point lies along its rail, in metres, and when playback reaches it, in seconds. A guide point has the values
/// of the end that it steers.
struct Arrival {
    double distance = 0;
    double time = 0;
};

struct Timing {
    double duration = 0;
    runtime::Curve curve;          ///< Metres or segments covered over time, depending on the rail's pace.
    std::vector<Arrival> arrivals; ///< One for each point.
    EaseLengths eases;
};

/// The speed on any part of a rail that has no times set, in metres per second.
inline constexpr double defaultSpeed = 4;

/// Computes a rail's timing, which meets every point's `time` and `hold` exactly, with a speed that is continuous and
/// never negative. `knots` is `Shape::knots`, and `tables` must have the rail's shape.
/// If times contradict each other, throws an Error that names the point.
[[nodiscard]] Timing timingOf(const Rail& rail, const std::vector<std::size_t>& knots, const runtime::Rail& tables,
                              const ArcLengthFits& fits);

} // namespace railwright
