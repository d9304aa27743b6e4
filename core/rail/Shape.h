#pragma once

#include "core/document/Project.h"

namespace railwright {

/// A rail's points as Catmull-Rom segments.
struct Shape {
    std::vector<runtime::Segment> segments;
    /// For each point, how many segments lie before it. Neighbours at one place share a number, and a guide has
    /// that of the end which it steers.
    std::vector<std::size_t> knots;
};

/// Points nearer than this many metres are at one place.
inline constexpr double samePlace = 1e-7;

/// Throws an Error if there are too few points. Points that are all at one place give one segment of no length.
[[nodiscard]] Shape shapeOf(const Rail& rail);

} // namespace railwright
