#pragma once

#include "Boom.h"
#include "Spring.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace railwright::runtime {

enum class CollisionMode : std::uint8_t { Off, Snap, Smooth, Slide };

struct Collision {
    CollisionMode mode = CollisionMode::Off;
    double radius = 0; ///< Of the probe, which is never inside geometry. 0 is a plain ray.
    double grace = 0;  ///< Seconds for which the view may be blocked before the camera reacts.
};

/// Seconds ahead at which "smooth" probes the boom, going by how it is moving now.
inline constexpr std::array<double, 3> foresight{0, 0.2, 0.45};

struct CollisionState {
    bool started = false;
    Vec3 position;
    Vec3 anchor;
    Vec3 wanted;
    std::optional<Vec3> contact; ///< Where the probe touches a surface, on the boom or at the camera.
    bool jumped = false;         ///< The last step went past an obstacle, not round it.

    std::array<double, foresight.size()> blockedFor{};
    double reach = 1;      ///< The share of the boom that the camera is making for.
    double heldFor = 0;    ///< Seconds since that last fell.
    Spring share{{1}, {}}; ///< The share of the boom that it is at, in x.
    Spring offset;         ///< How far it has been pushed off the boom.
    Vec3 lastSeen;         ///< The anchor, when the camera last had sight of it.
    double hiddenFor = 0;
};

namespace collision {

/// Kept between the probe and any surface, so that rounding never puts it inside.
inline constexpr double skin = 0.001;

/// Whether to react to a contact on the boom: once it has hidden the subject for longer than the grace.
[[nodiscard]] inline bool outlastsGrace(double& blockedFor, const Boom& boom, bool touched, double grace,
                                        double seconds) {
    if (!touched)
        blockedFor = 0;
    else if (grace <= 0 || blockedFor > grace + 1e-9 || boom.hides(boom.wanted))
        blockedFor += seconds;
    return blockedFor > grace + 1e-9;
}

/// Goes straight to the first contact, and forgets any motion.
inline void jump(CollisionState& state, const Boom& boom, double metres) {
    state.jumped = state.started && boom.world.sweep(state.position, boom.at(metres), 0.9 * boom.radius).has_value();
    state.position = boom.at(metres);
    state.reach = boom.length() > 0 ? metres / boom.length() : 1;
    state.share = {{state.reach}, {}};
    state.offset = {};
    state.lastSeen = boom.anchor;
    state.hiddenFor = 0;
}

inline void snap(CollisionState& state, const Boom& boom, double reach, double grace, double seconds) {
    // It may stay out behind an obstacle only if it can get there without going through one.
    const double out =
        state.reach < 1 ? std::min(distance(state.anchor, state.position), boom.length()) : boom.length();
    const Boom held{boom.world, boom.anchor, boom.at(out), boom.radius};
    const bool blocked = reach < out - 1e-9;
    if (grace > 0 && !outlastsGrace(state.blockedFor[0], held, blocked, grace, seconds) && blocked &&
        !boom.world.sweep(state.position, held.wanted, boom.radius))
        state.position = held.wanted;
    else
        jump(state, boom, reach);
}

/// The boom as it will be so many seconds from now, if the subject runs on and the camera keeps swinging.
[[nodiscard]] inline Boom foresee(const CollisionState& state, const Boom& boom, double ahead, double seconds) {
    constexpr double mostSwing = 50;
    const double steps = ahead / seconds;
    const double yaw = yawOf(boom.direction());
    const double swung = std::remainder(yaw - yawOf(unit(state.wanted - state.anchor), yaw), 360) * steps;
    const Vec3 run = across(boom.anchor - state.anchor, worldUp) * steps;
    const Vec3 anchor = boom.anchor + unit(run) * Boom{boom.world, boom.anchor, boom.anchor + run, boom.radius}.reach();
    return {boom.world, anchor,
            anchor + turn(worldUp, std::clamp(swung, -mostSwing, mostSwing)) * (boom.wanted - boom.anchor),
            boom.radius};
}

/// Draws in quickly to the least room that there is now or soon, waits until that has passed, and lets out slowly.
inline void easeAlongBoom(CollisionState& state, const Boom& boom, double reach, double grace, double seconds) {
    constexpr double drawingIn = 150;
    constexpr double lettingOut = 10;
    constexpr double recovery = 2; // Shares of the boom a second.
    double room = 1;
    for (std::size_t index = 0; index < foresight.size(); ++index) {
        const Boom coming = index == 0 ? boom : foresee(state, boom, foresight[index], seconds);
        const double metres = index == 0 ? reach : coming.reach();
        if (outlastsGrace(state.blockedFor[index], coming, metres < coming.length(), grace, seconds))
            room = std::min(room, metres / coming.length());
    }
    constexpr double same = 1e-5; // Or rounding would decide, whenever the room stays as it is.
    state.heldFor = room <= state.reach + same ? 0 : state.heldFor + seconds;
    state.reach = std::min(room, state.reach + (state.heldFor > foresight[1] ? recovery * seconds : 0));
    const Vec3 goal{state.reach};
    state.share =
        advanceExact(state.share, goal, goal, state.reach < state.share.position.x ? drawingIn : lettingOut, seconds);
    state.share.position.x = std::clamp(state.share.position.x, 0.0, 1.0);
}

/// Moves the camera as a ball, sprung to `goal` from a frame that rides on `base`, so that it has no lag of its own.
/// A ball that has lost the subject goes round by where it last saw it, and jumps only if that fails.
inline void roll(CollisionState& state, const Boom& boom, Vec3 base, Vec3 goal, double grace, double seconds) {
    constexpr double stiffness = 80;
    constexpr double patience = 1.5;
    if (state.hiddenFor > grace && boom.world.sweep(state.position, goal, boom.radius))
        goal =
            state.position + unit(state.lastSeen - state.position) * std::min(distance(state.position, goal) + 0.5,
                                                                              distance(state.position, state.lastSeen));
    state.offset = advanceExact(state.offset, goal - base, goal - base, stiffness, seconds);
    std::optional<Contact> touched;
    state.position = slide(boom.world, state.position, base + state.offset.position, boom.radius, touched);
    state.offset.position = state.position - base;
    if (touched) {
        state.offset.velocity += touched->normal * std::max(0.0, -dot(state.offset.velocity, touched->normal));
        state.contact = state.position - touched->normal * boom.radius;
    }
    if (!boom.hides(state.position)) {
        state.lastSeen = boom.anchor;
        state.hiddenFor = 0;
        return;
    }
    state.hiddenFor += seconds;
    if (state.hiddenFor > grace + patience)
        jump(state, boom, boom.reach());
}

} // namespace collision

/// Where the camera really is, given where it wants to be and the subject's aim point.
[[nodiscard]] inline Vec3 collide(const Collision& settings, CollisionState& state, const World& world, Vec3 aim,
                                  Vec3 wanted, double seconds) {
    using namespace collision;
    const double radius = settings.radius + skin;
    const Boom boom{world,
                    anchorFor(world, aim, wanted, radius, state.started ? std::optional(state.anchor) : std::nullopt),
                    wanted, radius};
    const std::optional<Contact> contact = boom.probe();
    const double reach = contact ? contact->distance : boom.length();
    state.contact = contact ? std::optional(boom.at(reach) - contact->normal * radius) : std::nullopt;
    state.jumped = false;

    if (!state.started) {
        jump(state, boom, reach);
        state.blockedFor.fill(contact ? settings.grace + 1 : 0);
        state.offset.position = settings.mode == CollisionMode::Slide ? state.position - wanted : Vec3();
    } else if (settings.mode == CollisionMode::Snap) {
        snap(state, boom, reach, settings.grace, seconds);
    } else if (seconds > 0 && settings.mode == CollisionMode::Smooth) {
        easeAlongBoom(state, boom, reach, settings.grace, seconds);
        const Vec3 base = boom.at(state.share.position.x * boom.length());
        roll(state, boom, base, base, settings.grace, seconds);
    } else if (seconds > 0) {
        const bool reacts = outlastsGrace(state.blockedFor[0], boom, contact.has_value(), settings.grace, seconds);
        roll(state, boom, wanted, contact && reacts ? swingClear(boom, *contact) : wanted, settings.grace, seconds);
        state.offset.position = state.position - wanted;
    }
    state.started = true;
    state.anchor = boom.anchor;
    state.wanted = wanted;
    return state.position;
}

} // namespace railwright::runtime
