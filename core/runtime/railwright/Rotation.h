#pragma once

#include "Hot.h"
#include "Vec3.h"

#include <cmath>

namespace railwright::runtime {

/// A unit quaternion. A camera looks down its -Z, with +X to its right.
struct Quat {
    double x = 0;
    double y = 0;
    double z = 0;
    double w = 1;
};

/// Euler angles in degrees, applied as Ry(yaw) Rx(pitch) Rz(roll). Positive yaw turns left, positive pitch looks up,
/// and positive roll tips the camera's top to the left.
struct Angles {
    double yaw = 0;
    double pitch = 0;
    double roll = 0;
};

[[nodiscard]] constexpr double dot(Quat a, Quat b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}
[[nodiscard]] constexpr Quat inverse(Quat q) {
    return {-q.x, -q.y, -q.z, q.w};
}

[[nodiscard]] RAILWRIGHT_HOT constexpr Quat operator*(Quat a, Quat b) {
    return {a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
            a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

[[nodiscard]] RAILWRIGHT_HOT constexpr Vec3 operator*(Quat q, Vec3 v) {
    const Vec3 axis{q.x, q.y, q.z};
    const Vec3 twice = cross(axis, v) * 2;
    return v + twice * q.w + cross(axis, twice);
}

[[nodiscard]] inline Quat unit(Quat q) {
    const double size = std::sqrt(dot(q, q));
    return {q.x / size, q.y / size, q.z / size, q.w / size};
}

[[nodiscard]] constexpr Vec3 forwardOf(Quat q) {
    return q * Vec3{0, 0, -1};
}
[[nodiscard]] constexpr Vec3 rightOf(Quat q) {
    return q * Vec3{1, 0, 0};
}
[[nodiscard]] constexpr Vec3 upOf(Quat q) {
    return q * worldUp;
}

/// The same rotation as `q`, with the sign that lies nearer to `other`.
[[nodiscard]] constexpr Quat signedLike(Quat q, Quat other) {
    return dot(q, other) < 0 ? Quat{-q.x, -q.y, -q.z, -q.w} : q;
}

/// The smallest angle that turns one rotation into another, in degrees from 0 to 180.
[[nodiscard]] inline double angleBetween(Quat a, Quat b) {
    const Quat step = inverse(a) * b;
    return 2 * degrees(std::atan2(length(Vec3{step.x, step.y, step.z}), std::abs(step.w)));
}

/// A turn of `angle` degrees about the unit vector `axis`.
[[nodiscard]] inline Quat turn(Vec3 axis, double angle) {
    if (angle == 0)
        return {};
    const Vec3 v = axis * std::sin(radians(angle) / 2);
    return {v.x, v.y, v.z, std::cos(radians(angle) / 2)};
}

[[nodiscard]] inline Quat rotationOf(Angles angles) {
    return turn(worldUp, angles.yaw) * turn({1, 0, 0}, angles.pitch) * turn({0, 0, 1}, angles.roll);
}

/// The horizontal direction that a yaw faces.
[[nodiscard]] inline Vec3 heading(double yaw) {
    return {-std::sin(radians(yaw)), 0, -std::cos(radians(yaw))};
}

/// The yaw of a unit direction in degrees, or `otherwise` if the direction points straight up or down.
[[nodiscard]] inline double yawOf(Vec3 direction, double otherwise = 0) {
    const bool vertical = direction.x * direction.x + direction.z * direction.z < 1e-12;
    return vertical ? otherwise : degrees(std::atan2(-direction.x, -direction.z));
}

[[nodiscard]] inline double pitchOf(Vec3 direction) {
    return degrees(std::atan2(direction.y, std::hypot(direction.x, direction.z)));
}

/// Converts a rotation to Euler angles. For a view straight up or down, where yaw and roll turn about the same axis,
/// the whole turn is given as yaw.
[[nodiscard]] inline Angles anglesOf(Quat q) {
    const Vec3 forward = forwardOf(q);
    const Vec3 right = rightOf(q);
    const double yaw = yawOf(forward, yawOf(cross(worldUp, right)));
    return {yaw, pitchOf(forward), angleAbout(-forward, heading(yaw - 90), right)};
}

/// The shortest rotation from one unit vector to another. For opposite vectors, the result is a half turn about
/// `otherwise`.
[[nodiscard]] inline Quat swing(Vec3 from, Vec3 to, Vec3 otherwise) {
    const double w = 1 + dot(from, to);
    if (w < 1e-12)
        return turn(otherwise, 180);
    const Vec3 axis = cross(from, to);
    return unit(Quat{axis.x, axis.y, axis.z, w});
}

/// Returns the fraction `share` of the rotation `q`. The result for -q turns the opposite way from the result for q.
[[nodiscard]] inline Quat partOf(Quat q, double share) {
    const Vec3 axis{q.x, q.y, q.z};
    return length(axis) < 1e-12 ? Quat() : turn(unit(axis), 2 * degrees(std::atan2(length(axis), q.w)) * share);
}

/// Interpolates from `a` to `b` at a steady rate, along the shorter arc.
[[nodiscard]] inline Quat slerp(Quat a, Quat b, double share) {
    return a * partOf(inverse(a) * signedLike(b, a), share);
}

} // namespace railwright::runtime
