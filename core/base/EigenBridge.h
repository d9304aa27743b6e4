#pragma once

// Include this header only from source files: Eigen is too slow to compile for headers that everything includes.

#include "core/base/Affine.h"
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

[[nodiscard]] inline Affine affineOf(const Eigen::Affine3d& transform) {
    const auto column = [&](int index) { return fromEigen(transform.matrix().col(index).head<3>()); };
    return {column(0), column(1), column(2), column(3)};
}

} // namespace railwright
