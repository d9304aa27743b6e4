#pragma once

// For source files alone: Eigen is too heavy for headers that everything includes.

#include "core/base/Maths.h"

#include <Eigen/Geometry>

namespace railwright {

[[nodiscard]] inline Eigen::Vector3d toEigen(Vec3 v) {
    return {v.x, v.y, v.z};
}
[[nodiscard]] inline Eigen::Quaterniond toEigen(Quat q) {
    return {q.w, q.x, q.y, q.z};
}
[[nodiscard]] inline Vec3 fromEigen(const Eigen::Vector3d& v) {
    return {v.x(), v.y(), v.z()};
}

} // namespace railwright
