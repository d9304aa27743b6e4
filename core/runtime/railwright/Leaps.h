#pragma once

#include "Carry.h"

#include <algorithm>
#include <optional>

namespace railwright::runtime {

/// Notices when a subject has been put somewhere else, such as by a respawn, and nobody has said so.
class LeapDetector {
public:
    static constexpr double leastMetres = 10;

    /// Notes where the subject is after a frame. Returns whether that is far from where it was, and also far from where
    /// its velocity was taking it. A frame of over 0.1 s allows more in proportion.
    bool hasLeapt(Vec3 position, double seconds) {
        const Vec3 moved = position - m_position.value_or(position);
        const double allowed = leastMetres * std::max(1.0, seconds / 0.1);
        const bool leapt = length(moved) > allowed && distance(moved, m_velocity * seconds) > allowed;
        m_position = position;
        if (seconds > 0)
            m_velocity = moved / seconds;
        return leapt;
    }

    void carry(const Carry& by) {
        if (m_position)
            m_position = by.of(*m_position);
        m_velocity = by.rotation * m_velocity;
    }

private:
    std::optional<Vec3> m_position;
    Vec3 m_velocity;
};

} // namespace railwright::runtime
