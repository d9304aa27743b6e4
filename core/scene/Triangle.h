#pragma once

#include "core/base/Maths.h"

#include <optional>

namespace railwright {

using Triangle = std::array<Vec3, 3>;

[[nodiscard]] Vec3 nearestOn(const Triangle& triangle, Vec3 point);

/// Returns the distance along a ray at which the ray hits either side of the triangle, or nothing for a miss. An edge
/// counts as part of the triangle.
[[nodiscard]] std::optional<double> castOnto(const Triangle& triangle, const Ray& ray);

/// Returns how far a sphere moves along a unit direction before it hits the triangle, or nothing for a miss. A sphere
/// that already touches the triangle hits at 0 if it moves closer, and otherwise never hits.
[[nodiscard]] std::optional<double> sweepOnto(const Triangle& triangle, Vec3 centre, Vec3 direction, double radius);

} // namespace railwright
