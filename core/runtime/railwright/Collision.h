#pragma once

#include "Chase.h"

#include <algorithm>
#include <cstddef>

namespace railwright::runtime {

namespace collision {

/// A gap in metres between the probe and any surface, so that rounding errors never put the probe inside geometry.
inline constexpr double skin = 0.001;

/// The seconds beyond the grace period for which the subject may be hidden before the camera jumps.
inline constexpr double patience = 1.5;

/// Notes whether the camera can see the anchor, and returns for how many seconds it has not.
inline double staysHidden(CollisionState& state, const Boom& boom, double seconds) {
    if (boom.hides(state.position))
        return state.hiddenFor += seconds;
    state.lastSeen = boom.anchor;
    return state.hiddenFor = 0;
}

/// Updates the time for which the boom has been blocked, and returns whether the camera should react. The camera reacts
/// once an obstacle has hidden the subject for longer than the grace period.
[[nodiscard]] inline bool outlastsGrace(double& blockedFor, const Boom& boom, bool touched, double grace,
                                        double seconds) {
    if (!touched)
        blockedFor = 0;
    else if (grace <= 0 || blockedFor > grace + 1e-9 || boom.hides(boom.wanted))
        blockedFor += seconds;
    return blockedFor > grace + 1e-9;
}

/// Moves the camera straight to the probe's first contact, or to the end of a clear boom, and clears any motion.
inline void jump(CollisionState& state, const Boom& boom, double metres) {
    state.jumped = state.started && boom.world.sweep(state.position, boom.at(metres), 0.9 * boom.radius).has_value();
    state.position = boom.at(metres);
    state.reach = boom.length() > 0 ? metres / boom.length() : 1;
    state.share = {{state.reach}, {}};
    state.offset = {};
    state.chase = {};
    state.chase.share = state.reach;
    state.lastSeen = boom.anchor;
    state.hiddenFor = 0;
}

/// Places the camera in its first frame. An obstacle that is there from the start gets no grace period.
inline void start(CollisionState& state, const Collision& settings, const Boom& boom, std::optional<Contact> contact,
                  Vec3 wanted) {
    jump(state, boom, contact ? contact->distance : boom.length());
    state.blockedFor.fill(contact ? settings.grace + 1 : 0);
    state.offset.position = settings.mode == CollisionMode::Slide ? state.position - wanted : Vec3();
}

inline void snap(CollisionState& state, const Boom& boom, double reach, double grace, double seconds) {
    // During the grace period the camera may stay behind an obstacle, but only if it can reach that position without
    // passing through geometry.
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

/// Predicts the boom `ahead` seconds from now, assuming that the subject keeps moving and the camera keeps swinging as
/// they did in the last step, which lasted `seconds`.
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

/// How a camera eases along its boom.
struct Easing {
    double lettingOut = 10; ///< The stiffness with which it goes back out.
    double doubt = 0; ///< The share of the boom that a prediction always leaves, for each second that it looks ahead.
};

/// Eases the camera along the boom. The camera pulls in quickly to the smallest present or predicted clearance, waits
/// until the obstacle has passed, and then moves back out slowly.
inline void easeAlongBoom(CollisionState& state, const Boom& boom, double reach, double grace, double seconds,
                          Easing easing = {}) {
    constexpr double drawingIn = 150;
    constexpr double recovery = 2; // How fast `reach` grows back, in boom lengths per second.
    double room = 1;
    for (std::size_t index = 0; index < foresight.size(); ++index) {
        const Boom coming = index == 0 ? boom : foresee(state, boom, foresight[index], seconds);
        const double metres = index == 0 ? reach : coming.reach();
        if (outlastsGrace(state.blockedFor[index], coming, metres < coming.length(), grace, seconds))
            room = std::min(room, std::max(metres / coming.length(), easing.doubt * foresight[index]));
    }
    // Without this tolerance, rounding errors would decide the next test whenever the clearance is constant.
    constexpr double same = 1e-5;
    state.heldFor = room <= state.reach + same ? 0 : state.heldFor + seconds;
    state.reach = std::min(room, state.reach + (state.heldFor > foresight[1] ? recovery * seconds : 0));
    const Vec3 goal{state.reach};
    state.share = advanceExact(state.share, goal, goal,
                               state.reach < state.share.position.x ? drawingIn : easing.lettingOut, seconds);
    state.share.position.x = std::clamp(state.share.position.x, 0.0, 1.0);
}

/// Moves the camera as a sphere that slides along surfaces, pulled to `goal` by a spring. The spring acts on the offset
/// from `base`, so the movement of `base` adds no lag. A camera that has lost sight of the subject detours by way of
/// where it last saw the subject, and jumps only if that fails.
inline void roll(CollisionState& state, const Boom& boom, Vec3 base, Vec3 goal, double grace, double seconds) {
    constexpr double stiffness = 80;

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
    if (staysHidden(state, boom, seconds) > grace + patience)
        jump(state, boom, boom.reach());
}

/// Pushes a camera that has come nearer than `least` metres back out, as far as there is room.
inline void keepAway(CollisionState& state, const Boom& boom, double least) {
    if (distance(state.position, boom.anchor) >= least - 1e-6)
        return;
    const Boom out{boom.world, boom.anchor, boom.anchor + unit(state.position - boom.anchor, boom.direction()) * least,
                   boom.radius};
    std::optional<Contact> touched;
    const Vec3 pushed = slide(boom.world, state.position,
                              out.probe() ? withRoom(out, least, state.position) : out.wanted, boom.radius, touched);
    state.offset.position += pushed - state.position;
    state.position = pushed;
}

/// Sweeps treat the world as still, so a surface that moves with the subject, such as a lift's roof, could pass through
/// the camera between frames. This function finds such a surface, and has it push the camera along.
inline void ride(CollisionState& state, const Boom& boom) {
    const Vec3 carried = state.position + (boom.anchor - state.anchor);
    if (carried == state.position || !boom.world.sweep(carried, state.position, boom.radius))
        return;
    // A still corner between the two places blocks both ways, and leaves the line between them clear.
    const bool overtaken =
        !boom.world.sweep(state.position, carried, boom.radius) || boom.world.sweep(carried, state.position, 0);
    if (!overtaken || state.hiddenFor > 0 || boom.hides(carried))
        return;
    std::optional<Contact> touched;
    const Vec3 pushed = slide(boom.world, carried, state.position, boom.radius, touched);
    state.offset.position += pushed - state.position;
    state.position = pushed;
}

/// Returns the boom from the subject to where the body wants the camera.
[[nodiscard]] inline Boom boomOf(const Collision& settings, const CollisionState& state, const World& world, Vec3 aim,
                                 Vec3 wanted) {
    const double radius = settings.radius + skin;
    return {world, anchorFor(world, aim, wanted, radius, state.started ? std::optional(state.anchor) : std::nullopt),
            wanted, radius};
}

} // namespace collision

/// Returns the camera's position after collision, given the subject's aim point and the camera's desired position,
/// `wanted`. `chases` is whether the camera's body has the trait `Chases`.
[[nodiscard]] inline Vec3 collide(const Collision& settings, CollisionState& state, const World& world, Vec3 aim,
                                  Vec3 wanted, double seconds, bool chases = false) {
    using namespace collision;
    const Boom straight = boomOf(settings, state, world, aim, wanted);
    const double radius = straight.radius;
    if (state.started && settings.mode != CollisionMode::Snap)
        ride(state, straight);
    std::optional<Contact> contact = straight.probe();
    const double least =
        std::min(settings.minDistance + std::min(distance(aim, straight.anchor), radius), distance(aim, wanted));
    const bool cramped = contact && contact->distance < least && settings.minDistance > 0;
    const Boom boom{world, straight.anchor,
                    cramped ? withRoom(straight, least, state.started ? state.position : wanted) : wanted, radius};
    if (cramped)
        contact = boom.probe();
    const double reach = contact ? contact->distance : boom.length();
    state.contact = contact ? std::optional(boom.at(reach) - contact->normal * radius) : std::nullopt;
    state.jumped = false;

    if (!state.started) {
        start(state, settings, boom, contact, wanted);
    } else if (settings.mode == CollisionMode::Snap) {
        snap(state, boom, reach, settings.grace, seconds);
    } else if (seconds > 0 && settings.mode == CollisionMode::Smooth && chases) {
        chase::steer(state, straight, cramped ? std::optional(boom.at(reach)) : std::nullopt, settings.grace, seconds);
        if (staysHidden(state, boom, seconds) > settings.grace + patience)
            jump(state, boom, reach);
    } else if (seconds > 0 && settings.mode == CollisionMode::Smooth) {
        easeAlongBoom(state, straight, cramped ? 0 : reach, settings.grace, seconds);
        const Vec3 base = straight.at(state.share.position.x * straight.length());
        roll(state, boom, base, cramped ? boom.at(reach) : base, settings.grace, seconds);
    } else if (seconds > 0) {
        const bool reacts = outlastsGrace(state.blockedFor[0], boom, contact.has_value(), settings.grace, seconds);
        roll(state, boom, wanted, contact && reacts ? swingClear(boom, *contact) : boom.wanted, settings.grace,
             seconds);
        state.offset.position = state.position - wanted;
    }
    if (settings.minDistance > 0)
        keepAway(state, boom, std::min(least, straight.length()));
    state.started = true;
    state.anchor = boom.anchor;
    state.wanted = wanted;
    return state.position;
}

} // namespace railwright::runtime
