#pragma once

#include "core/rail/BuiltRail.h"

namespace railwright {

/// The rail with its ends, the points marked in `keep`, and as few others as hold its curve within `tolerance`
/// metres of the original, measured from each curve to the other. The original must have a shape.
[[nodiscard]] Rail simplified(const BuiltRail& original, std::vector<bool> keep, double tolerance);

} // namespace railwright
