#pragma once

#include "core/document/Project.h"

namespace railwright {

/// A rail's points as Catmull-Rom segments.
struct Shape {
    std::vector<runtime::Segment> segments;
    /// For each point, how many segments lie before it. Neighbouring points at the same position share a number, and a
    /// guide point has the number of the end that it steers.
    std::vector<std::size_t> knots;
};

/// Points that are closer together than this many metres count as being at the same position.
inline constexpr double samePlace = 1e-7;

/// Computes a rail's segments. Throws an Error if the rail has too few points. Points that are all at the same position
/// give one segment of zero length.
[[nodiscard]] Shape shapeOf(const Rail& rail);

} // namespace railwright
