#pragma once

#include "core/base/Maths.h"

#include <railwright/Rail.h>

namespace railwright {

/// The inverse of one segment's arc length, as quintic pieces whose `start` counts from the segment's own start.
struct SegmentFit {
    runtime::Segment segment;
    std::vector<runtime::Piece> pieces;
    double length = 0;
};

/// Fits pieces to a segment. Each piece is halved until its positions are accurate to 0.02 mm, its speed is accurate to
/// 0.005%, and it turns by less than 20°.
[[nodiscard]] SegmentFit fitSegment(const runtime::Segment& segment);

} // namespace railwright
