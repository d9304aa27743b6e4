#pragma once

// What the rules "turn-rate" and "jerk" have in common.

#include "core/check/CheckContext.h"

#include <span>

namespace railwright {

/// One of the functions in CameraMotion.h.
using MotionMeasure = double (*)(std::span<const runtime::Frame> frames, std::size_t index, double fps);

/// Returns the spans of time in which a measure is over its limit, as findings that have no message yet.
[[nodiscard]] std::vector<Finding> findExcess(const CheckContext& context, Rule rule, MotionMeasure measure,
                                              double limit);

/// Returns what the user can do about a "turn-rate" or "jerk" finding, as a sentence without its full stop.
[[nodiscard]] std::string adviceOnMotion(const CheckContext& context, const Finding& finding);

} // namespace railwright
