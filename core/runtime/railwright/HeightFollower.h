#pragma once

#include "Framing.h"
#include "SubjectPose.h"
#include "bodies/BodySettings.h"

#include <algorithm>

namespace railwright::runtime {

/// Gives the height at which a camera takes its subject's feet to be, so that a jump does not bob the view.
class HeightFollower {
public:
    /// Follows a subject that stands at a height, with nothing to catch up.
    void rest(double height) {
        m_feet = m_held = m_damped = height;
        m_rate = 0;
        m_steadyFor = landedAfter;
    }

    /// Returns the height after a frame. The damping never lags by more than the subject is tall, so a long fall stays
    /// in the picture.
    [[nodiscard]] double step(const Body& body, const SubjectPose& subject, double seconds) {
        const double before = m_held;
        hold(subject.position.y, body.holdHeight, seconds);
        const double damped = lagBehind({m_damped}, {before}, {m_held}, body.verticalDamping, seconds).x;
        return m_damped = std::clamp(damped, m_held - subject.height, m_held + subject.height);
    }

    void raise(double metres) {
        m_feet += metres;
        m_held += metres;
        m_damped += metres;
    }

private:
    // In the air, a subject's rate of climb never stays the same for long. On a floor, a slope or a lift, it does.
    static constexpr double landedAfter = 0.09;
    static constexpr double sameRate = 0.4;
    static constexpr double catchUpLag = 0.2;

    /// Keeps the height of the last floor while the subject is in the air above it, by up to `most` metres.
    void hold(double feet, double most, double seconds) {
        const double rise = feet - m_feet;
        if (seconds > 0 && std::abs(rise / seconds - m_rate) > sameRate) {
            m_rate = rise / seconds;
            m_steadyFor = 0;
        } else {
            m_steadyFor += seconds;
        }
        const double gap = m_feet - m_held;
        m_held = feet -
                 std::clamp(m_steadyFor >= landedAfter ? gap * std::exp(-seconds / catchUpLag) : gap + rise, 0.0, most);
        m_feet = feet;
    }

    double m_feet = 0;
    double m_held = 0;
    double m_damped = 0;
    double m_rate = 0;      ///< The subject's rate of climb when it last changed.
    double m_steadyFor = 0; ///< The seconds since then.
};

} // namespace railwright::runtime
