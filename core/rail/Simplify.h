#pragma once

#include "core/rail/BuiltRail.h"

namespace railwright {

/// Returns a copy of the rail that keeps its ends, the points marked in `keep`, and as few other points as hold its
/// curve within `tolerance` metres of the original. The distance is measured from each curve to the other. The original
/// must have a shape.
[[nodiscard]] Rail simplified(const BuiltRail& original, std::vector<bool> keep, double tolerance);

} // namespace railwright
