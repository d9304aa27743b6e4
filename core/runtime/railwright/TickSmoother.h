#pragma once

#include "Leaps.h"

#include <algorithm>

namespace railwright::runtime {

/// Smooths a pose that changes on physics ticks, for a picture that is drawn at another rate. Give the result both to
/// the camera and to the model that is drawn. It runs one tick behind the physics, in any engine's space.
class TickSmoother {
public:
    struct Pose {
        Vec3 position;
        Vec3 forward;
    };

    /// `unit` is the number of the engine's units in a metre.
    explicit TickSmoother(double unit = 1) : m_unit(unit) {}

    /// Notes the pose after a tick that lasted `seconds`. A respawn is not smoothed, and a tick that is not finite is
    /// dropped.
    void tick(Vec3 position, Vec3 forward, double seconds) {
        if (!isFinite(position) || !isFinite(forward) || !std::isfinite(seconds) || seconds <= 0)
            return;
        const bool jumps = m_leaps.hasLeapt(position / m_unit, seconds) || m_tick == 0;
        m_before = jumps ? Pose{position, forward} : m_latest;
        m_latest = {position, forward};
        m_tick = seconds;
        m_sinceTick -= seconds;
    }

    /// Says that the pose has been moved by `offset` since the latest tick, as by a portal or a change of origin.
    void shift(Vec3 offset) {
        if (!isFinite(offset))
            return;
        m_before.position += offset;
        m_latest.position += offset;
        m_leaps.carry(Carry::about({}, offset / m_unit, 0));
    }

    /// Has the next tick's pose shown at once, for a teleport that is too short to be noticed.
    void reset() { m_tick = 0; }

    /// Returns the pose to show in a frame that lasted `seconds`. Call this after the frame's ticks.
    [[nodiscard]] Pose advance(double seconds) {
        m_sinceTick = std::clamp(m_sinceTick + (std::isfinite(seconds) ? seconds : 0), 0.0, m_tick);
        const double share = m_tick > 0 ? m_sinceTick / m_tick : 1;
        return {lerp(m_before.position, m_latest.position, share),
                unit(lerp(m_before.forward, m_latest.forward, share), m_latest.forward)};
    }

private:
    double m_unit;
    LeapDetector m_leaps;
    Pose m_before;
    Pose m_latest;
    double m_tick = 0; ///< The length of the latest tick, or 0 before the first.
    double m_sinceTick = 0;
};

} // namespace railwright::runtime
