#pragma once

#include <railwright/Hot.h>
#include <railwright/Rotation.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <memory>
#include <optional>

namespace railwright {

// The editor uses the runtime's own value types, so nothing is converted on the way to the preview.
using runtime::Angles;
using runtime::degrees;
using runtime::heading;
using runtime::Quat;
using runtime::radians;
using runtime::turn;
using runtime::Vec3;
using runtime::worldUp;

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr std::array<Vec3, 3> worldAxes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
inline constexpr std::array<double Vec3::*, 3> coordinates{&Vec3::x, &Vec3::y, &Vec3::z};

/// An immutable value with shared ownership. If two pointers are equal, nothing in the value has changed.
template <class T>
using Shared = std::shared_ptr<const T>;

template <class T>
[[nodiscard]] Shared<T> share(T value) {
    return std::make_shared<const T>(std::move(value));
}

/// Rounds to a micrometre or a millionth of a degree, so that values made with the mouse are readable in a file.
[[nodiscard]] inline double roundedForFile(double value) {
    return std::round(value * 1e6) / 1e6 + 0.0;
}
[[nodiscard]] inline Vec3 roundedForFile(Vec3 v) {
    return {roundedForFile(v.x), roundedForFile(v.y), roundedForFile(v.z)};
}

[[nodiscard]] inline double snapped(double value, double step) {
    return std::round(value / step) * step;
}

/// Rounds a number to a few decimals, so that what a solver or a tool writes is easy to read and to edit.
[[nodiscard]] inline double tidy(double value, double step = 1e-4) {
    return roundedForFile(snapped(value, step));
}
[[nodiscard]] inline Vec3 tidy(Vec3 v) {
    return {tidy(v.x), tidy(v.y), tidy(v.z)};
}

/// The numbers from `least` to `most`, both included.
struct Range {
    double least = -infinity;
    double most = infinity;
};

/// The points origin + direction * s for s from `from` to `to`. The direction has unit length.
struct Ray {
    Vec3 origin;
    Vec3 direction;
    double from = 0;
    double to = infinity;

    [[nodiscard]] static Ray between(Vec3 start, Vec3 end) {
        return {start, unit(end - start), 0, distance(start, end)};
    }
    [[nodiscard]] Vec3 at(double metres) const { return origin + direction * metres; }
};

/// An axis-aligned bounding box, which starts empty.
struct Bounds {
    Vec3 low{infinity, infinity, infinity};
    Vec3 high{-infinity, -infinity, -infinity};

    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] Vec3 centre() const { return (low + high) / 2; }
    [[nodiscard]] double radius() const { return distance(low, high) / 2; }

    /// Returns one of the corners 0 to 7. Bits 0, 1 and 2 of `index` choose the high side of x, y and z.
    [[nodiscard]] Vec3 corner(unsigned index) const {
        return {(index & 1U) != 0 ? high.x : low.x, (index & 2U) != 0 ? high.y : low.y,
                (index & 4U) != 0 ? high.z : low.z};
    }

    /// Whether a point is within `reach` of the box along each axis.
    [[nodiscard]] bool isNear(Vec3 point, double reach) const {
        return point.x + reach >= low.x && point.x - reach <= high.x && point.z + reach >= low.z &&
               point.z - reach <= high.z && point.y + reach >= low.y && point.y - reach <= high.y;
    }

    [[nodiscard]] bool overlaps(const Bounds& other) const {
        return other.high.x >= low.x && other.low.x <= high.x && other.high.z >= low.z && other.low.z <= high.z &&
               other.high.y >= low.y && other.low.y <= high.y;
    }

    /// The part of a ray that lies within `margin` of the box along each axis, or nothing if none does.
    [[nodiscard]] std::optional<Ray> clip(Ray ray, double margin) const {
        for (const auto axis : coordinates) {
            const double perMetre = 1 / ray.direction.*axis;
            const double toLow = (low.*axis - margin - ray.origin.*axis) * perMetre;
            const double toHigh = (high.*axis + margin - ray.origin.*axis) * perMetre;
            ray.from = std::max(ray.from, std::min(toLow, toHigh));
            ray.to = std::min(ray.to, std::max(toLow, toHigh));
        }
        return ray.from <= ray.to && std::isfinite(ray.to) ? std::optional(ray) : std::nullopt;
    }

    void add(Vec3 point) { add(Bounds{point, point}); }

    RAILWRIGHT_HOT void add(const Bounds& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y), std::min(low.z, other.low.z)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y), std::max(high.z, other.high.z)};
    }
};

} // namespace railwright
