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

/// Gives a point a key for `value`, with the whole turns that it takes to get there from the key `before`.
inline void setUnwrapped(Point& point, const Channel& channel, double value, double before) {
    point.*channel.value = tidy(channel.wraps ? std::remainder(value, 360) : value);
    if (channel.turns != nullptr)
        point.*channel.turns = static_cast<int>(std::clamp(std::nearbyint((value - before) / 360), -100.0, 100.0));
}

/// Smooth through the points that have the key, never beyond two neighbouring keys, and still during any hold.
/// Keys on guides, which the ride never reaches, are passed over.
[[nodiscard]] runtime::Curve curveOf(const Channel& channel, const Rail& rail, const Timing& timing);

} // namespace railwright
