#pragma once

#include "Collision.h"

#include <algorithm>
#include <optional>

namespace railwright::runtime {

namespace collision {

/// Whether the camera may stay `out` metres along a blocked boom, because the grace period has not run out and it can
/// get there without passing through anything.
[[nodiscard]] inline bool mayStayOut(CollisionState& state, const Boom& boom, double out, double grace,
                                     double seconds) {
    const Boom held{boom.world, boom.anchor, boom.at(out), boom.radius};
    return grace > 0 && !outlastsGrace(state.hiddenFor, held, true, grace, seconds) &&
           !boom.world.sweep(state.position, held.wanted, boom.radius);
}

/// A pause has no time in which to ease, so turning lets the camera back out instead, by the whole boom in 90 degrees.
inline void letOutByTurning(CollisionState& state, const Boom& boom, double reach) {
    double& share = state.share.position.x;
    if (reach <= share * boom.length())
        return;
    const double turned = angleBetween(boom.wanted - boom.anchor, state.wanted - state.anchor);
    share = std::min(share + turned / 90, reach / boom.length());
    state.reach = std::max(state.reach, share);
}

/// Returns how far to lift a camera that has been drawn in to `metres`, so that it passes over the subject's head.
[[nodiscard]] inline double liftFor(double metres, double minDistance, double boomLength) {
    const double from = std::min(std::sqrt(2.0) * minDistance, boomLength);
    return std::clamp(from - metres, 0.0, minDistance);
}

} // namespace collision

/// Does the work of `collide` for a camera that the player turns. The camera keeps to its boom, so the subject keeps
/// its place in the picture, and nothing has to turn. It comes in as fast as it must, and unless it snaps it sees most
/// obstacles coming and goes back out slowly. A frame of no length moves it too, so the player can look round in a
/// pause.
[[nodiscard]] inline Vec3 collideOrbit(const Collision& settings, CollisionState& state, const World& world, Vec3 aim,
                                       Vec3 wanted, Vec3 up, double seconds) {
    using namespace collision;
    // A player's turn is hard to foresee, so only a wall that is really there brings the camera all the way in.
    constexpr Easing easing{20, 1.5};
    const Boom boom = boomOf(settings, state, world, aim, wanted);
    const std::optional<Contact> contact = boom.probe();
    const double whole = boom.length();
    const double reach = contact ? contact->distance : whole;
    const bool eases = state.started && settings.mode != CollisionMode::Snap;
    if (eases && seconds > 0)
        easeAlongBoom(state, boom, reach, settings.grace, seconds, easing);
    else if (eases)
        letOutByTurning(state, boom, reach);

    double metres = eases || settings.grace > 0 ? state.share.position.x * whole : whole;
    const bool blocked = reach < metres - 1e-6;
    if (!blocked)
        state.hiddenFor = 0;
    const bool waits = blocked && state.started && mayStayOut(state, boom, metres, settings.grace, seconds);
    const bool lands = !waits && (blocked || !eases);
    if (lands) {
        metres = reach;
        if (seconds > 0 || !eases) {
            state.share = {{whole > 0 ? reach / whole : 1}, {}};
            state.reach = std::min(state.reach, state.share.position.x);
        }
    }

    Vec3 position = boom.at(metres);
    if (const double lift = liftFor(metres, settings.minDistance, whole); lift > 1e-6)
        position = travel(&world, position, up * lift, boom.radius);
    state.jumped = state.started && (lands || contact || state.contact) &&
                   world.sweep(state.position, position, 0.9 * boom.radius);
    state.contact = contact ? std::optional(boom.at(reach) - contact->normal * boom.radius) : std::nullopt;
    state.started = true;
    state.anchor = boom.anchor;
    state.wanted = wanted;
    return state.position = position;
}

} // namespace railwright::runtime
