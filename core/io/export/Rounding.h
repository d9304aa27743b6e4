#pragma once

#include "core/io/Json.h"

namespace railwright {

/// Rounds to nine decimals, which is finer than a game can show and keeps floating-point noise out of the file.
[[nodiscard]] inline double rounded(double value) {
    return std::round(value * 1e9) / 1e9;
}
[[nodiscard]] inline Json roundedXyz(Vec3 v) {
    return xyz({rounded(v.x), rounded(v.y), rounded(v.z)});
}
[[nodiscard]] inline Json roundedXyzw(Quat q) {
    return xyzw({rounded(q.x), rounded(q.y), rounded(q.z), rounded(q.w)});
}

} // namespace railwright
