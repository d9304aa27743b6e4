#pragma once

#include "Shake.h"
#include "Take.h"
#include "World.h"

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
    double move = 0; ///< The most metres by which the jolt moves a camera at the same place.

    /// How much of the jolt reaches a camera at a place and a time, from 0 to 1.
    [[nodiscard]] double shareAt(Vec3 eye, double now) const {
        const double age = now - time;
        const double closeness = 1 - distance(eye, position) / radius;
        if (age <= 0 || age >= duration || !(closeness > 0))
            return 0;
        return closeness * closeness * (3 - 2 * closeness) * (1 - age / duration) * (1 - age / duration);
    }

    /// Jolts a frame by a share of the impulse, but not into `world`, which may be null. Like other shake, a jolt is
    /// the same at any frame rate.
    void shake(Frame& frame, double share, double now, const World* world) const {
        constexpr double hertz = 11;
        const auto wobble = [&](std::uint32_t channel) { return share * noise((now - time) * hertz, 101 + channel); };
        if (move != 0)
            frame.position =
                travel(world, frame.position, frame.rotation * Vec3{wobble(3), wobble(4), wobble(5) / 2} * move,
                       nearRadiusOf(frame));
        frame.rotation =
            frame.rotation * rotationOf({strength * wobble(0), strength * wobble(1), strength * wobble(2) / 2});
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

    /// Jolts a frame by each impulse that is going on. `scale` multiplies their sizes.
    void shake(Frame& frame, double now, double scale, const World* world) const {
        const Vec3 eye = frame.position;
        for (std::size_t index = 0; now < m_end && index < m_impulses.size(); ++index)
            if (const double share = scale * m_impulses[index].shareAt(eye, now); share > 0)
                m_impulses[index].shake(frame, share, now, world);
    }

private:
    static constexpr Impulse none{{}, 0, 1, 0, 0};
    std::array<Impulse, 8> m_impulses{none, none, none, none, none, none, none, none};
    double m_end = 0;
};

} // namespace railwright::runtime
