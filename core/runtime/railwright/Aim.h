#pragma once

#include "Hot.h"
#include "Rotation.h"

#include <algorithm>
#include <cstdint>

namespace railwright::runtime {

enum class AimType : std::uint8_t { Subject, Path, Point, Keys };
enum class AimUp : std::uint8_t { World, Rail };

struct Aim {
    AimType type = AimType::Path;
    AimUp up = AimUp::World;
    Vec3 target;     ///< For AimType::Point.
    double bank = 0; ///< For AimType::Path on a rail: 1 leans into bends as a cyclist would.
};

/// The turn about its view, in degrees, that puts a camera's top towards `up`; none when it looks along `up`.
[[nodiscard]] inline double tiltFrom(Quat rotation, Vec3 up) {
    const Vec3 forward = forwardOf(rotation);
    const Vec3 right = cross(forward, up);
    return length(right) < 1e-6 ? 0 : angleAbout(forward, rightOf(rotation), right);
}

/// Looks along the unit vector `forward` with a level horizon. Straight up or down, `yaw` says which way round.
[[nodiscard]] inline Quat lookAlong(Vec3 forward, Vec3 up = worldUp, double yaw = 0) {
    const Quat rotation = rotationOf({yawOf(forward, yaw), pitchOf(forward), 0});
    return turn(forward, tiltFrom(rotation, up)) * rotation;
}

/// The same with the world's up, and with no trigonometry. `forward` must not be vertical.
[[nodiscard]] RAILWRIGHT_HOT Quat levelAlong(Vec3 forward) {
    // Half of an angle is the way of its direction plus that of no angle. Behind, the same ratio is taken the other
    // way.
    const double flat = std::sqrt(forward.x * forward.x + forward.z * forward.z);
    const double sine = forward.z < 0 ? -forward.x : flat + forward.z;
    const double cosine = forward.z < 0 ? flat - forward.z : -forward.x;
    const double ahead = 1 + flat;
    const double scale = 1 / std::sqrt((sine * sine + cosine * cosine) * 2 * ahead);
    return {cosine * forward.y * scale, sine * ahead * scale, -sine * forward.y * scale, cosine * ahead * scale};
}

/// How much a camera may twist to keep its horizon level: in proportion to how far its view swings, and with time.
inline constexpr double twistPerDegreeSwung = 4;
inline constexpr double twistPerSecond = 60;

/// Swings a camera to look along `forward`, and then twists it as near to level as it may go.
[[nodiscard]] inline Quat swingAndTwist(Quat before, Vec3 forward, Vec3 up, double seconds) {
    const Quat carried = swing(forwardOf(before), forward, upOf(before)) * before;
    const double most = twistPerDegreeSwung * angleBetween(forwardOf(before), forward) + twistPerSecond * seconds;
    return unit(turn(forward, std::clamp(tiltFrom(carried, up), -most, most)) * carried);
}

/// Turns a camera to look along `forward`, keeping its horizon level without ever spinning to do so.
///
/// A level horizon demands half a turn in an instant as the view passes straight up or down. So the camera may only
/// twist in proportion to how far its view swings, and a little with time. That is enough to stay exactly level up
/// to 76 degrees of pitch; nearer the pole it is carried through, and rights itself on the way out.
[[nodiscard]] RAILWRIGHT_HOT Quat keepLooking(Quat before, Vec3 forward, Vec3 up, double seconds) {
    if (up == worldUp && std::abs(forward.y) < 0.99) {
        // The usual frame, in which a level horizon is plainly within reach.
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
