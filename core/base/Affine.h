#pragma once

#include "core/base/Maths.h"

#include <railwright/Hot.h>

namespace railwright {

/// A transform that may also scale unevenly and shear. It is a light stand-in for Eigen's, for use in headers.
struct Affine {
    Vec3 x{1, 0, 0}; ///< Where each axis ends up.
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    Vec3 origin;

    [[nodiscard]] RAILWRIGHT_HOT Vec3 direction(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
    [[nodiscard]] RAILWRIGHT_HOT Vec3 point(Vec3 p) const { return direction(p) + origin; }

    /// The transform that applies `first`, and then this one.
    [[nodiscard]] Affine operator*(const Affine& first) const {
        return {direction(first.x), direction(first.y), direction(first.z), point(first.origin)};
    }

    /// The smallest axis-aligned box around a transformed box.
    [[nodiscard]] RAILWRIGHT_HOT Bounds around(const Bounds& box) const {
        const auto sizes = [](Vec3 v) { return Vec3{std::abs(v.x), std::abs(v.y), std::abs(v.z)}; };
        const Vec3 half = (box.high - box.low) / 2;
        const Vec3 reach = sizes(x) * half.x + sizes(y) * half.y + sizes(z) * half.z;
        const Vec3 centre = point(box.centre());
        return {centre - reach, centre + reach};
    }
};

} // namespace railwright
