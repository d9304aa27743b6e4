#pragma once

#include "Hot.h"
#include "Rotation.h"

#include <algorithm>
#include <cstdint>

namespace railwright::runtime {

enum class AimType : std::uint8_t { Subject, Path, Point, Keys };
enum class AimUp : std::uint8_t { World, Rail, Subject };

/// The settings that decide which way a camera looks.
struct Aim {
    AimType type = AimType::Path;
    AimUp up = AimUp::World;
    Vec3 target;     ///< The point to look at, for AimType::Point.
    double bank = 0; ///< How far an AimType::Path camera on a rail leans into bends. At 1 it leans as a cyclist would.
};

/// Returns the angle in degrees about the view axis that turns a camera's top towards `up`, or 0 if the camera looks
/// along `up`.
[[nodiscard]] inline double tiltFrom(Quat rotation, Vec3 up) {
    const Vec3 forward = forwardOf(rotation);
    const Vec3 right = cross(forward, up);
    return length(right) < 1e-6 ? 0 : angleAbout(forward, rightOf(rotation), right);
}

/// Returns the rotation that looks along the unit vector `forward` with a level horizon. If `forward` is straight up or
/// down, `yaw` gives the heading.
[[nodiscard]] inline Quat lookAlong(Vec3 forward, Vec3 up = worldUp, double yaw = 0) {
    const Quat rotation = rotationOf({yawOf(forward, yaw), pitchOf(forward), 0});
    return turn(forward, tiltFrom(rotation, up)) * rotation;
}

/// Does the work of `lookAlong` for the world's up, with no trigonometry. `forward` must not be vertical.
[[nodiscard]] RAILWRIGHT_HOT Quat levelAlong(Vec3 forward) {
    // The half angles come from tan(a / 2) = sin a / (1 + cos a). For a view that faces backwards (+Z), where that
    // ratio tends to 0 / 0, the equal ratio (1 - cos a) / sin a is used.
    const double flat = std::sqrt(forward.x * forward.x + forward.z * forward.z);
    const double sine = forward.z < 0 ? -forward.x : flat + forward.z;
    const double cosine = forward.z < 0 ? flat - forward.z : -forward.x;
    const double ahead = 1 + flat;
    const double scale = 1 / std::sqrt((sine * sine + cosine * cosine) * 2 * ahead);
    return {cosine * forward.y * scale, sine * ahead * scale, -sine * forward.y * scale, cosine * ahead * scale};
}

/// Limits on how many degrees a camera may twist about its view axis to keep its horizon level. One allowance is for
/// each degree that the view swings, and the other is for each second that passes.
inline constexpr double twistPerDegreeSwung = 4;
inline constexpr double twistPerSecond = 60;

/// Swings the rotation `before` to look along `forward`, then twists it as near to level as the twist limits allow.
[[nodiscard]] inline Quat swingAndTwist(Quat before, Vec3 forward, Vec3 up, double seconds) {
    const Quat carried = swing(forwardOf(before), forward, upOf(before)) * before;
    const double most = twistPerDegreeSwung * angleBetween(forwardOf(before), forward) + twistPerSecond * seconds;
    return unit(turn(forward, std::clamp(tiltFrom(carried, up), -most, most)) * carried);
}

/// Turns a camera to look along `forward`, keeping its horizon level without ever spinning to do so.
///
/// A level horizon would need an instant half turn as the view passes straight up or down. So the camera may twist only
/// in proportion to how far its view swings, plus a little for each second. Those limits are enough to stay exactly
/// level up to 76 degrees of pitch. Nearer the vertical, the camera passes through tilted and levels itself afterwards.
[[nodiscard]] RAILWRIGHT_HOT Quat keepLooking(Quat before, Vec3 forward, Vec3 up, double seconds) {
    if (up == worldUp && std::abs(forward.y) < 0.99) {
        // Fast path for the usual frame, in which a level horizon is clearly within the twist limits.
        const Quat level = levelAlong(forward);
        const Quat step = inverse(before) * level;
        const double byTime = radians(twistPerSecond / 2) * seconds;
        const double bySwing = twistPerDegreeSwung * twistPerDegreeSwung * (step.x * step.x + step.y * step.y);
        if (step.z * step.z < step.w * step.w * (bySwing + byTime * byTime))
            return step.w < 0 ? Quat{-level.x, -level.y, -level.z, -level.w} : level;
    }
    return swingAndTwist(before, forward, up, seconds);
}

} // namespace railwright::runtime
