#pragma once

#include "Vec3.h"

#include <cmath>
#include <cstdint>

namespace railwright::runtime {

enum class FovAxis : std::uint8_t { Vertical, Horizontal };

struct Lens {
    double fov = 60;                     ///< Degrees, between 0 and 180.
    FovAxis fovAxis = FovAxis::Vertical; ///< The angle that is kept when the aspect changes.
    double nearPlane = 0.1;
    double farPlane = 1000;
    double roll = 0;
    double widestFov = 100;  ///< How far a group or a dolly zoom may open it.
    double sizeDistance = 0; ///< Above 0, it zooms to keep the subject the size that it is at this distance.
};

/// Both angles of a picture, in degrees.
struct Fov {
    double vertical = 0;
    double horizontal = 0;
};

/// The angle that takes in `factor` times the width that `angle` does.
[[nodiscard]] inline double widen(double angle, double factor) {
    return 2 * degrees(std::atan(factor * std::tan(radians(angle) / 2)));
}

/// `aspect` is width over height.
[[nodiscard]] inline Fov fovOf(double angle, FovAxis axis, double aspect) {
    return axis == FovAxis::Vertical ? Fov{angle, widen(angle, aspect)} : Fov{widen(angle, 1 / aspect), angle};
}

/// Remembers the last answer of `fovOf`, which is the slowest part of a step and seldom changes.
class FovMemory {
public:
    [[nodiscard]] Fov of(double angle, FovAxis axis, double aspect) {
        if (angle != (axis == FovAxis::Vertical ? m_fov.vertical : m_fov.horizontal) || aspect != m_aspect) {
            m_fov = fovOf(angle, axis, aspect);
            m_aspect = aspect;
        }
        return m_fov;
    }

private:
    Fov m_fov;
    double m_aspect = 0;
};

} // namespace railwright::runtime
