#pragma once

#include "core/rail/Timing.h"

#include <string_view>

namespace railwright {

/// One of the values that points can key.
struct Channel {
    std::string_view key; ///< The point's field.
    std::optional<double> Point::* value;
    int Point::* turns; ///< Null where no whole turns can be added.
    bool wraps;         ///< 359 and -1 are the same.
    runtime::Curve runtime::Rail::* curve;
};

inline constexpr std::array<Channel, 4> channels{{
    {"fov", &Point::fov, nullptr, false, &runtime::Rail::fov},
    {"roll", &Point::roll, &Point::rollTurns, true, &runtime::Rail::roll},
    {"yaw", &Point::yaw, &Point::yawTurns, true, &runtime::Rail::yaw},
    {"pitch", &Point::pitch, nullptr, true, &runtime::Rail::pitch},
}};

/// Smooth through the points that have the key, never beyond two neighbouring keys, and still during any hold.
/// Keys on guides, which the ride never reaches, are passed over.
[[nodiscard]] runtime::Curve curveOf(const Channel& channel, const Rail& rail, const Timing& timing);

} // namespace railwright
