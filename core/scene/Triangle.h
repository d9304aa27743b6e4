#pragma once

#include "core/base/Maths.h"

#include <optional>

namespace railwright {

using Triangle = std::array<Vec3, 3>;

[[nodiscard]] Vec3 nearestOn(const Triangle& triangle, Vec3 point);

/// How far along a ray it meets either side of the triangle, if it does. An edge counts as part of the triangle.
[[nodiscard]] std::optional<double> castOnto(const Triangle& triangle, const Ray& ray);

/// How far a sphere goes along a unit direction before it meets the triangle. One that touches it already meets
/// it at 0 if it moves closer, and otherwise never.
[[nodiscard]] std::optional<double> sweepOnto(const Triangle& triangle, Vec3 centre, Vec3 direction, double radius);

} // namespace railwright
