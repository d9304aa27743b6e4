#pragma once

#include "Shake.h"

#include <algorithm>
#include <array>

namespace railwright::runtime {

/// A jolt from something that happens in the world, such as an explosion.
struct Impulse {
    Vec3 position;
    double strength = 2; ///< The largest angle, in degrees, for a camera at the same place.
    double radius = 20;  ///< The shake falls smoothly to nothing at this many metres.
    double duration = 0.6;
    double time = 0; ///< When the jolt begins.

    /// The largest angle by which the jolt turns a camera at a place and a time.
    [[nodiscard]] double sizeAt(Vec3 eye, double now) const {
        const double age = now - time;
        const double closeness = 1 - distance(eye, position) / radius;
        if (age <= 0 || age >= duration || closeness <= 0)
            return 0;
        return strength * closeness * closeness * (3 - 2 * closeness) * (1 - age / duration) * (1 - age / duration);
    }

    /// The turn that the jolt adds to a camera. Like other shake, it is the same at any frame rate.
    [[nodiscard]] Quat rotationAt(Vec3 eye, double now) const {
        constexpr double hertz = 11;
        const double size = sizeAt(eye, now);
        const auto angle = [&](std::uint32_t axis) { return size * noise((now - time) * hertz, 101 + axis); };
        return size == 0 ? Quat() : rotationOf({angle(0), angle(1), angle(2) / 2});
    }
};

/// The latest few impulses. Adding one more replaces the one that ends first.
class Impulses {
public:
    void add(const Impulse& impulse) {
        const auto endsFirst = [](const Impulse& a, const Impulse& b) {
            return a.time + a.duration < b.time + b.duration;
        };
        *std::min_element(m_impulses.begin(), m_impulses.end(), endsFirst) = impulse;
        m_end = std::max(m_end, impulse.time + impulse.duration);
    }

    [[nodiscard]] Quat shaken(Quat rotation, Vec3 eye, double now) const {
        for (std::size_t index = 0; now < m_end && index < m_impulses.size(); ++index)
            rotation = rotation * m_impulses[index].rotationAt(eye, now);
        return rotation;
    }

private:
    static constexpr Impulse none{{}, 0, 1, 0, 0};
    std::array<Impulse, 8> m_impulses{none, none, none, none, none, none, none, none};
    double m_end = 0;
};

} // namespace railwright::runtime
