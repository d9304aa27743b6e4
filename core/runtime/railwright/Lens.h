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
    double widestFov = 100; ///< The widest FOV, in degrees, to which a group or a dolly zoom may open the lens.
    /// If above 0, the lens zooms to keep the subject the size that it appears from this many metres (a dolly zoom).
    double sizeDistance = 0;
    double fStop = 0; ///< The focal length over the aperture's diameter. At 0 there is no depth of field.
    double focus = 0; ///< Metres at which the picture is sharp. At 0 the lens focuses on what the camera aims at.
};

/// The vertical and horizontal fields of view of a picture, in degrees.
struct Fov {
    double vertical = 0;
    double horizontal = 0;
};

/// The field of view that covers `factor` times the width that `angle` covers. Both are in degrees.
[[nodiscard]] inline double widen(double angle, double factor) {
    return 2 * degrees(std::atan(factor * std::tan(radians(angle) / 2)));
}

/// Returns both fields of view, given the one along `axis`. `aspect` is the picture's width over its height.
[[nodiscard]] inline Fov fovOf(double angle, FovAxis axis, double aspect) {
    return axis == FovAxis::Vertical ? Fov{angle, widen(angle, aspect)} : Fov{widen(angle, 1 / aspect), angle};
}

/// Caches the last result of `fovOf`, which is the slowest part of a step and seldom changes.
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
