#pragma once

#include "Aim.h"
#include "Lens.h"

#include <algorithm>
#include <cmath>

namespace railwright::runtime {

/// Where in the picture the target belongs. Positions and sizes are fractions of the picture, measured from its top
/// left corner.
struct Framing {
    double screenX = 0.5;
    double screenY = 0.5;
    double deadWidth = 0; ///< The dead zone: a box around the target's screen position, in which it moves freely.
    double deadHeight = 0;
    double damping = 0;   ///< Seconds in which the aim corrects 63% of its error.
    double lookAhead = 0; ///< Seconds by which the aim looks ahead, along the subject's motion or along the rail.

    /// Whether the aim depends on earlier frames.
    [[nodiscard]] bool remembers() const { return deadWidth > 0 || deadHeight > 0 || damping > 0; }
    [[nodiscard]] bool centred() const { return screenX == 0.5 && screenY == 0.5; }
};

/// Moves `value` towards a goal by a first-order lag with the time constant `lag`, in seconds. The step is exact for a
/// goal that moves in a straight line from `goalBefore` to `goal`.
[[nodiscard]] inline Vec3 lagBehind(Vec3 value, Vec3 goalBefore, Vec3 goal, double lag, double seconds) {
    if (lag <= 0 || seconds <= 0)
        return lag <= 0 ? goal : value;
    const double left = std::exp(-seconds / lag);
    return goal - (goal - goalBefore) * (lag / seconds * (1 - left)) + (value - goalBefore) * left;
}

/// Applies a `Framing` with the lens of one frame. All directions are unit vectors.
class Framer {
public:
    Framer(const Framing& framing, Fov fov, double roll, Vec3 up)
        : m_framing(framing), m_halfWidth(std::tan(radians(fov.horizontal) / 2)),
          m_halfHeight(std::tan(radians(fov.vertical) / 2)), m_roll(turn({0, 0, 1}, roll)),
          m_level(swing(up, worldUp, {0, 0, 1})) {}

    /// Returns the view direction that puts `target` at its chosen screen position.
    [[nodiscard]] Vec3 onPlace(Vec3 target) const { return putting(target, m_framing.screenX, m_framing.screenY); }

    /// Returns the view direction after a frame in which the direction to the target changed. The frame is divided into
    /// small substeps, so the result does not depend on the frame rate.
    [[nodiscard]] Vec3 advance(Vec3 forward, Vec3 targetBefore, Vec3 target, double seconds) const {
        if (!m_framing.remembers())
            return onPlace(target);
        const int steps = static_cast<int>(std::clamp(std::ceil(seconds * 120 - 1e-6), 1.0, 240.0));
        for (int step = 0; step < steps; ++step) {
            const auto goal = [&](double done) {
                return intoDeadZone(forward, unit(lerp(targetBefore, target, done / steps), target));
            };
            forward = unit(lagBehind(forward, goal(step), goal(step + 1), m_framing.damping, seconds / steps), target);
        }
        return forward;
    }

private:
    [[nodiscard]] Vec3 putting(Vec3 target, double x, double y) const {
        const Vec3 seen = m_roll * unit(Vec3{(2 * x - 1) * m_halfWidth, (1 - 2 * y) * m_halfHeight, -1});
        const Vec3 to = m_level * target;
        const double pitch =
            degrees(std::asin(std::clamp(to.y / std::hypot(seen.y, seen.z), -1.0, 1.0)) - std::atan2(seen.y, -seen.z));
        const double yaw = yawOf(to) - yawOf(turn({1, 0, 0}, pitch) * seen);
        return inverse(m_level) * forwardOf(rotationOf({yaw, pitch, 0}));
    }

    /// Returns the view direction nearest to `forward` that has the target in the dead zone.
    [[nodiscard]] Vec3 intoDeadZone(Vec3 forward, Vec3 target) const {
        if (m_framing.deadWidth == 0 && m_framing.deadHeight == 0)
            return m_framing.centred() ? target : onPlace(target);
        const Vec3 seen = inverse(lookAlong(m_level * forward) * m_roll) * (m_level * target);
        const double depth = std::max(-seen.z, 1e-6);
        const auto within = [](double value, double middle, double size) {
            return std::clamp(value, middle - size / 2, middle + size / 2);
        };
        return putting(target, within((1 + seen.x / depth / m_halfWidth) / 2, m_framing.screenX, m_framing.deadWidth),
                       within((1 - seen.y / depth / m_halfHeight) / 2, m_framing.screenY, m_framing.deadHeight));
    }

    const Framing& m_framing;
    double m_halfWidth;
    double m_halfHeight;
    Quat m_roll;
    Quat m_level;
};

} // namespace railwright::runtime
