#pragma once

#include "Rotation.h"

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace railwright::runtime {

enum class ShakePreset : std::uint8_t { None, Steady, Handheld, Walking, Rough };

/// The settings of camera shake.
struct Shake {
    ShakePreset preset = ShakePreset::None;
    double strength = 1;
    int seed = 1;
    double move = 0; ///< The metres by which the camera also moves, at a strength of 1.
};

/// Gradient noise from -1 to 1, with about one oscillation for each unit of `x`. The result is the same on every
/// platform.
[[nodiscard]] inline double noise(double x, std::uint32_t seed) {
    const auto slope = [seed](double cell) {
        std::uint32_t hash =
            static_cast<std::uint32_t>(static_cast<std::int64_t>(cell)) * 0x9E3779B1U + seed * 0x85EBCA77U;
        hash = (hash ^ (hash >> 16U)) * 0x7FEB352DU;
        hash = (hash ^ (hash >> 15U)) * 0x846CA68BU;
        return (hash ^ (hash >> 16U)) / 2147483648.0 - 1;
    };
    const double cell = std::floor(x);
    const double u = x - cell;
    const double blend = u * u * u * (10 + u * (6 * u - 15));
    return 2 * (slope(cell) * u * (1 - blend) + slope(cell + 1) * (u - 1) * blend);
}

/// The size and the speed of a preset.
struct ShakeCharacter {
    double degrees;
    double hertz;
};

[[nodiscard]] inline ShakeCharacter characterOf(const Shake& shake) {
    constexpr std::array<ShakeCharacter, 5> presets{{{0, 0}, {0.25, 0.3}, {0.7, 0.6}, {1.1, 1.7}, {2.4, 3.5}}};
    return presets[static_cast<std::size_t>(shake.preset)];
}

/// Returns one channel of a shake, scaled by its strength. Channels 0 to 2 turn the camera, and 3 to 5 move it. The
/// result depends only on the time, so it is the same at any frame rate.
[[nodiscard]] inline double wobbleAt(const Shake& shake, std::uint32_t channel, double seconds) {
    const std::uint32_t seed = static_cast<std::uint32_t>(shake.seed) * 6 + 2 * channel;
    const double x = seconds * characterOf(shake).hertz + 0.37 * channel;
    return shake.strength * (noise(x, seed) + 0.3 * noise(2.7 * x, seed + 1));
}

[[nodiscard]] inline Quat shakeAt(const Shake& shake, double seconds) {
    const auto angle = [&](std::uint32_t axis) { return characterOf(shake).degrees * wobbleAt(shake, axis, seconds); };
    return rotationOf({angle(0), angle(1), angle(2) / 2});
}

/// Returns how far the shake moves the camera, along the camera's own axes.
[[nodiscard]] inline Vec3 shakeOffsetAt(const Shake& shake, double seconds) {
    return Vec3{wobbleAt(shake, 3, seconds), wobbleAt(shake, 4, seconds), wobbleAt(shake, 5, seconds) / 2} * shake.move;
}

} // namespace railwright::runtime
