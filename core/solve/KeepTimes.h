#pragma once

#include "core/rail/BuiltRail.h"

namespace railwright {

/// Whether a point has a hold or a key.
[[nodiscard]] bool hasHoldOrKey(const Point& point);
/// Whether a point has a hold, a key or a beat (a fixed time).
[[nodiscard]] inline bool hasTimeHoldOrKey(const Point& point) {
    return point.time || hasHoldOrKey(point);
}

/// Returns the changed rail with the timing of `before`. The duration, and the times of the points that have holds or
/// keys, are set explicitly if they would otherwise change.
[[nodiscard]] Rail keepingTimes(Rail changed, const BuiltRail& before);

} // namespace railwright
