#pragma once

#include "core/document/Project.h"

namespace railwright {

/// Where along its rail a point lies, and when the ride gets there. A guide has those of the end that it steers.
struct Arrival {
    double distance = 0;
    double time = 0;
};

struct Timing {
    double duration = 0;
    runtime::Curve curve;          ///< Metres or segments covered, by the rail's pace.
    std::vector<Arrival> arrivals; ///< One for each point.
};

/// The speed of whatever part of a rail is given no time, in metres a second.
inline constexpr double defaultSpeed = 4;

/// Meets every point's `time` and `hold` exactly, with a speed that is continuous and never negative.
/// `knots` are the shape's, and `knotDistances` the metres to each knot and to the end.
/// Throws an Error that names the point if times contradict each other.
[[nodiscard]] Timing timingOf(const Rail& rail, const std::vector<std::size_t>& knots,
                              const std::vector<double>& knotDistances);

} // namespace railwright
