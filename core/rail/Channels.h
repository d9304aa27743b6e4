#pragma once

#include "core/rail/Timing.h"

#include <string_view>

namespace railwright {

/// One of the values that a rail's points can have keys for.
struct Channel {
    std::string_view key; ///< The name of the point's field.
    std::optional<double> Point::* value;
    int Point::* turns; ///< The point's count of extra whole turns, or null if the channel has none.
    bool wraps;         ///< Whether the value wraps around, so that 359 and -1 degrees are the same.
    runtime::Curve runtime::Rail::* curve;
};

inline constexpr std::array<Channel, 4> channels{{
    {"fov", &Point::fov, nullptr, false, &runtime::Rail::fov},
    {"roll", &Point::roll, &Point::rollTurns, true, &runtime::Rail::roll},
    {"yaw", &Point::yaw, &Point::yawTurns, true, &runtime::Rail::yaw},
    {"pitch", &Point::pitch, nullptr, true, &runtime::Rail::pitch},
}};

/// Sets a point's key to `value`, with the number of whole turns needed to reach that value from the previous key's
/// value, `before`.
inline void setUnwrapped(Point& point, const Channel& channel, double value, double before) {
    point.*channel.value = roundedForFile(channel.wraps ? std::remainder(value, 360) : value);
    if (channel.turns != nullptr)
        point.*channel.turns = static_cast<int>(std::clamp(std::nearbyint((value - before) / 360), -100.0, 100.0));
}

/// Builds a channel's curve over time. The curve passes smoothly through the points that have a key, never overshoots
/// two neighbouring keys, and is constant during any hold. Keys on guide points, which playback never reaches, are
/// ignored.
[[nodiscard]] runtime::Curve curveOf(const Channel& channel, const Rail& rail, const Timing& timing);

} // namespace railwright
