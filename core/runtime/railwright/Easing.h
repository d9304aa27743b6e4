#pragma once

#include "Rotation.h"

#include <algorithm>
#include <cstdint>

namespace railwright::runtime {

/// How the weight of a blend grows with time.
enum class BlendCurve : std::uint8_t { InOut, Linear, In, Out };

/// Returns a blend's weight, from 0 to 1, once the fraction `progress` of its time has passed.
[[nodiscard]] constexpr double eased(double progress, BlendCurve curve = BlendCurve::InOut) {
    const double p = std::clamp(progress, 0.0, 1.0);
    switch (curve) {
    case BlendCurve::Linear:
        return p;
    case BlendCurve::In:
        return p * p;
    case BlendCurve::Out:
        return p * (2 - p);
    default:
        return p * p * (3 - 2 * p);
    }
}

/// Interpolates an angle in degrees, over the frames of one blend. It begins by going the short way round, and keeps to
/// that direction even if the two angles come to be more than half a turn apart.
class AngleBlend {
public:
    [[nodiscard]] double between(double from, double to, double weight) {
        m_gap += std::remainder(to - from - m_gap, 360);
        return from + weight * m_gap;
    }

private:
    double m_gap = 0;
};

/// Interpolates a rotation as a tripod's head would turn, so that a level horizon stays level throughout.
class LevelTurn {
public:
    [[nodiscard]] Angles between(Quat from, Quat to, double weight) {
        const Angles a = anglesOf(from);
        const Angles b = anglesOf(to);
        return {m_yaw.between(a.yaw, b.yaw, weight), a.pitch + weight * (b.pitch - a.pitch),
                m_roll.between(a.roll, b.roll, weight)};
    }

private:
    AngleBlend m_yaw;
    AngleBlend m_roll;
};

} // namespace railwright::runtime
