#pragma once

#include "Hot.h"

#include <cmath>

namespace railwright::runtime {

inline constexpr double pi = 3.14159265358979323846;

[[nodiscard]] constexpr double radians(double angle) {
    return angle * (pi / 180);
}
[[nodiscard]] constexpr double degrees(double angle) {
    return angle * (180 / pi);
}

/// A position in metres, or a direction. The space is right-handed, with +Y up.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;
};

inline constexpr Vec3 worldUp{0, 1, 0};

[[nodiscard]] constexpr bool operator==(Vec3 a, Vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}
[[nodiscard]] constexpr bool operator!=(Vec3 a, Vec3 b) {
    return !(a == b);
}
[[nodiscard]] RAILWRIGHT_HOT constexpr Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
[[nodiscard]] RAILWRIGHT_HOT constexpr Vec3 operator-(Vec3 a, Vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
[[nodiscard]] RAILWRIGHT_HOT constexpr Vec3 operator-(Vec3 v) {
    return {-v.x, -v.y, -v.z};
}
[[nodiscard]] RAILWRIGHT_HOT constexpr Vec3 operator*(Vec3 v, double k) {
    return {v.x * k, v.y * k, v.z * k};
}
[[nodiscard]] RAILWRIGHT_HOT constexpr Vec3 operator/(Vec3 v, double k) {
    return {v.x / k, v.y / k, v.z / k};
}
constexpr Vec3& operator+=(Vec3& a, Vec3 b) {
    return a = a + b;
}

[[nodiscard]] RAILWRIGHT_HOT constexpr double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

[[nodiscard]] RAILWRIGHT_HOT constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

[[nodiscard]] constexpr Vec3 lerp(Vec3 a, Vec3 b, double share) {
    return a + (b - a) * share;
}
[[nodiscard]] RAILWRIGHT_HOT double length(Vec3 v) {
    return std::sqrt(dot(v, v));
}
[[nodiscard]] RAILWRIGHT_HOT double distance(Vec3 a, Vec3 b) {
    return length(b - a);
}

/// Returns `v` at unit length, or `otherwise` if `v` is too short to have a direction.
[[nodiscard]] RAILWRIGHT_HOT Vec3 unit(Vec3 v, Vec3 otherwise = {}) {
    const double size = length(v);
    return size > 1e-12 ? v / size : otherwise;
}

[[nodiscard]] inline bool isFinite(Vec3 v) {
    return std::isfinite(v.x + v.y + v.z);
}

/// The part of `v` at right angles to the unit vector `axis`.
[[nodiscard]] constexpr Vec3 across(Vec3 v, Vec3 axis) {
    return v - axis * dot(v, axis);
}

/// The angle between two vectors, in degrees from 0 to 180.
[[nodiscard]] inline double angleBetween(Vec3 a, Vec3 b) {
    return degrees(std::atan2(length(cross(a, b)), dot(a, b)));
}

/// The angle in degrees about the unit vector `axis` that takes `from` to `to`. Both must be at right angles to `axis`.
[[nodiscard]] inline double angleAbout(Vec3 axis, Vec3 from, Vec3 to) {
    return degrees(std::atan2(dot(axis, cross(from, to)), dot(from, to)));
}

} // namespace railwright::runtime
