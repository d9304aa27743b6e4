#pragma once

#include "core/rail/BuiltRail.h"

namespace railwright {

/// Pairs a guide rail with a camera's rail. The result gives a distance along the camera's rail for each distance along
/// the guide. Rails that pass through equally many points pair point by point, and any others by their share of length.
/// Both rails must have a shape.
[[nodiscard]] runtime::Curve pairingOf(const BuiltRail& guide, const BuiltRail& own);

} // namespace railwright
