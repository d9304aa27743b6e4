#pragma once

#include "core/document/Camera.h"
#include "core/rail/Slopes.h"

namespace railwright {

/// Returns the curve through a binding's points, which is as smooth as one through keys and never overshoots.
[[nodiscard]] inline runtime::Curve curveOf(const CameraBinding& binding) {
    runtime::Curve curve;
    for (const auto& [input, value] : binding.points)
        curve.push_back({input, value});
    std::ranges::stable_sort(curve, {}, &runtime::Key::time);
    smoothInside(curve);
    return curve;
}

} // namespace railwright
