#pragma once

#include "../Rotation.h"

#include <optional>

namespace railwright::runtime {

/// Turns a stick into a direction in the world, as the camera sees it. After a change of camera the old camera's axes
/// are kept until the stick is released or turned, or the player looks round, so that the player walks on in the same
/// direction.
class ControlKeeper {
public:
    /// Notes the rotation of the frame on screen. `changed` is whether a change of camera began in this frame, and
    /// `steered` is whether the player turned the live camera. The player moves at right angles to `up`.
    void see(Quat rotation, bool changed, bool steered = false, Vec3 up = worldUp) {
        if (steered)
            m_kept.reset();
        else if (changed && m_stickAngle && !m_kept)
            m_kept = Kept{anglesOf(m_rotation).yaw, *m_stickAngle};
        m_ground = swing(worldUp, up, {0, 0, 1});
        m_rotation = inverse(m_ground) * rotation;
    }

    /// Turns the axes with a player who has been carried round.
    void carry(double yaw) {
        m_rotation = turn(worldUp, yaw) * m_rotation;
        if (m_kept)
            m_kept->yaw += yaw;
    }

    /// The level direction in which to move, as long as the stick is pushed but no longer than 1.
    [[nodiscard]] Vec3 direction(double right, double forward) {
        constexpr double released = 0.2;
        constexpr double turned = 30;
        const double push = std::hypot(right, forward);
        const double angle = degrees(std::atan2(-right, forward));
        m_stickAngle = push > released ? std::optional(angle) : std::nullopt;
        if (m_kept && (!m_stickAngle || std::abs(std::remainder(angle - m_kept->stickAngle, 360)) > turned))
            m_kept.reset();
        return m_ground * heading((m_kept ? m_kept->yaw : anglesOf(m_rotation).yaw) + angle) * std::min(push, 1.0);
    }

private:
    struct Kept {
        double yaw = 0;
        double stickAngle = 0;
    };

    Quat m_ground;                      ///< Turns the world's up to the player's.
    Quat m_rotation;                    ///< The camera's rotation, measured from `m_ground`.
    std::optional<double> m_stickAngle; ///< Degrees to the left of forward, or nothing if the stick is released.
    std::optional<Kept> m_kept;
};

} // namespace railwright::runtime
