#pragma once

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

/// Turns a camera to look along `forward`, keeping its horizon level without ever spinning to do so.
///
/// A level horizon demands half a turn in an instant as the view passes straight up or down. So the camera may only
/// twist in proportion to how far its view swings, and a little with time. That is enough to stay exactly level up
/// to 76 degrees of pitch; nearer the pole it is carried through, and rights itself on the way out.
[[nodiscard]] inline Quat keepLooking(Quat before, Vec3 forward, Vec3 up, double seconds) {
    constexpr double twistPerDegreeSwung = 4;
    constexpr double twistPerSecond = 60;
    const Quat carried = swing(forwardOf(before), forward, upOf(before)) * before;
    const double most = twistPerDegreeSwung * angleBetween(forwardOf(before), forward) + twistPerSecond * seconds;
    return unit(turn(forward, std::clamp(tiltFrom(carried, up), -most, most)) * carried);
}

} // namespace railwright::runtime
