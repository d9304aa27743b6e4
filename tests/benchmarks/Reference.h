#pragma once

#include "core/base/Maths.h"

#include <vector>

namespace railwright::bench {

/// A centripetal Catmull-Rom rail with mirrored ends, computed slowly in long doubles. It shares no code with
/// Railwright's rails.
class Reference {
public:
    explicit Reference(const std::vector<Vec3>& points);

    /// The position at every frame of a ride at 5 m/s and 60 fps.
    [[nodiscard]] std::vector<Vec3> frames() const;
    static constexpr double metresInFrame = 5.0 / 60;

    /// The position on the rail that is nearest to `point`, found by trying every segment.
    [[nodiscard]] Vec3 nearest(Vec3 point) const;

private:
    using Real = long double;
    /// For each axis, the coefficients of a cubic.
    using Cubic = std::array<std::array<Real, 4>, 3>;

    [[nodiscard]] static Vec3 placeOn(const Cubic& cubic, Real t);
    [[nodiscard]] static Real speedOn(const Cubic& cubic, Real t);
    [[nodiscard]] static Real lengthOn(const Cubic& cubic, Real from, Real to);

    std::vector<Cubic> m_cubics;
};

} // namespace railwright::bench
