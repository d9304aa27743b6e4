#pragma once

// Smooth collision for a chase camera. The camera is a body with momentum, which steers for a clear place on its boom
// and brakes before it meets a surface. Its acceleration changes at a limited rate, so it does not jerk. With nothing
// in the way, it is exactly where its body wants it.

#include "Boom.h"
#include "CollisionState.h"

#include <algorithm>

namespace railwright::runtime::chase {

[[nodiscard]] inline Vec3 limited(Vec3 v, double most) {
    return length(v) > most ? unit(v) * most : v;
}

/// Probes the boom as it is and as it is about to be, and chooses how much of its length and its rise to keep.
inline void planBoom(ChaseState& chase, const Boom& boom, double grace, double seconds) {
    constexpr double mostSwing = 30;
    constexpr double margin = 1;
    constexpr double comfortable = 2.6; // Nearer than this many metres, the camera would rather swing than draw in.
    constexpr double recovery = 0.12;   // Boom lengths per second.
    constexpr double moment = 0.05;
    const Vec3 arm = boom.wanted - boom.anchor;
    const double yaw = yawOf(unit(arm));
    const double swingRate =
        std::remainder(yawOf(unit(arm + (chase.wantedVelocity - chase.anchorVelocity) * moment), yaw) - yaw, 360) /
        moment;
    double room = 1;
    double levelRoom = 1;
    for (const double ahead : {0.0, 0.5, 1.4}) {
        const Boom run{boom.world, boom.anchor, boom.anchor + across(chase.anchorVelocity, worldUp) * ahead,
                       boom.radius};
        const Vec3 anchor = ahead > 0 ? run.at(run.reach()) : boom.anchor;
        const auto roomAlong = [&](Vec3 way) {
            const std::optional<Contact> contact = boom.world.sweep(anchor, anchor + way, boom.radius);
            return contact ? std::max(contact->distance - margin, 0.0) / std::max(length(way), 0.3) : 1;
        };
        const Vec3 coming = turn(worldUp, std::clamp(swingRate * ahead, -mostSwing, mostSwing)) * arm;
        if (const double share = roomAlong(coming); share < 1) {
            room = std::min(room, share);
            levelRoom = std::min(levelRoom, roomAlong(across(coming, worldUp)));
        }
    }
    chase.blockedFor = room < 1 ? chase.blockedFor + seconds : 0;
    const bool reacts = chase.blockedFor > grace + 1e-9;
    const bool ducks = reacts && levelRoom > room + 0.15;
    chase.drop = std::clamp(chase.drop + (ducks ? 3 : -1) * seconds, 0.0, 1.0);
    const double share = reacts ? std::max(ducks ? levelRoom : room, comfortable / boom.length()) : 1;
    chase.share = std::min({share, chase.share + recovery * seconds, 1.0});
}

/// The place that the camera steers for. `refuge` is where to go if the boom has no room at all.
[[nodiscard]] inline Vec3 goalOf(const CollisionState& state, const Boom& boom, std::optional<Vec3> refuge,
                                 double grace) {
    const Vec3 arm = boom.wanted - boom.anchor;
    const Boom planned{boom.world, boom.anchor,
                       boom.anchor + (arm - worldUp * (arm.y * state.chase.drop)) * state.chase.share, boom.radius};
    Vec3 goal = planned.wanted;
    if (const std::optional<Contact> contact = state.chase.share < 1 || refuge ? planned.probe() : std::nullopt)
        goal = refuge ? *refuge : swingClear(planned, *contact);
    return state.hiddenFor > grace ? lerp(goal, state.lastSeen, 0.45) : goal;
}

/// Adds to an acceleration as much as it takes to stop short of a surface that lies within `way` of the camera.
[[nodiscard]] inline Vec3 braked(Vec3 push, const CollisionState& state, const Boom& boom, Vec3 way, double gain) {
    constexpr double hardest = 15;
    const std::optional<Contact> contact = boom.world.sweep(state.position, state.position + way, boom.radius);
    if (!contact)
        return push;
    const double closing = -dot(state.chase.velocity, contact->normal);
    const double gap = std::max(-dot(unit(way), contact->normal) * contact->distance - 0.1, 0.0);
    const double needed = std::min((10 * closing - 12 * gap) * gain, hardest);
    return push + contact->normal * std::max(needed - dot(push, contact->normal), 0.0);
}

/// Whether the camera has been left behind something for so long that it should hurry, even if that means a jerk.
[[nodiscard]] inline bool isLeftBehind(const CollisionState& state, const Boom& boom, double grace) {
    return state.hiddenFor > grace + 0.6 && boom.world.sweep(state.position, boom.anchor, 0.5 * boom.radius);
}

/// Advances the camera by a frame that lasted `seconds`, which must be above 0.
inline void steer(CollisionState& state, const Boom& boom, std::optional<Vec3> refuge, double grace, double seconds) {
    constexpr double stiffness = 9;
    constexpr double damping = 6;
    constexpr double furthestPull = 2;
    constexpr double mostJerk = 88; // Just under the check's usual limit.
    ChaseState& chase = state.chase;
    const Vec3 wantedVelocity = (boom.wanted - state.wanted) / seconds;
    const Vec3 run = (boom.anchor - state.anchor) / seconds;
    if (!chase.moving) {
        chase.moving = true;
        chase.anchorVelocity = run;
        chase.wantedVelocity = wantedVelocity;
        chase.velocity = lerp(run, wantedVelocity, chase.share);
    }
    const Vec3 wantedAcceleration = (wantedVelocity - chase.wantedVelocity) / seconds;
    chase.anchorVelocity = lerp(run, chase.anchorVelocity, std::exp(-seconds / 0.1));
    planBoom(chase, boom, grace, seconds);

    const double gain = std::min(1.0, 0.1 / seconds); // At full gain, a very long frame would overshoot.
    const Vec3 goalBefore =
        goalOf(state, boom, refuge, grace) - lerp(chase.anchorVelocity, wantedVelocity, chase.share) * seconds;
    const Vec3 lag = lerp(chase.anchorVelocity, chase.wantedVelocity, chase.share) - chase.velocity;
    const Vec3 pull = wantedAcceleration * chase.share +
                      (limited(goalBefore - state.position, furthestPull) * (stiffness * gain) + lag * damping) * gain;
    const bool hurries = isLeftBehind(state, boom, grace);
    const Vec3 haste = unit(state.lastSeen - state.position) * (length(chase.anchorVelocity) + 4);
    const Vec3 push = hurries ? (haste - chase.velocity) * (16 * gain)
                              : braked(braked(pull, state, boom, chase.velocity * 0.5, gain), state, boom,
                                       chase.velocity * 0.6 + pull * 0.1, gain);
    // A body that jerks more than the limit by itself, as behind a car, is still followed.
    const double bodysChange = distance(wantedAcceleration, chase.wantedAcceleration) * chase.share * chase.share;
    chase.acceleration +=
        limited(push - chase.acceleration, std::max(mostJerk * (hurries ? 100 : 1) * seconds, 1.01 * bodysChange));
    chase.velocity += chase.acceleration * seconds;
    std::optional<Contact> touched;
    state.position = slide(boom.world, state.position, state.position + chase.velocity * seconds, boom.radius, touched);
    if (touched) {
        chase.velocity += touched->normal * std::max(0.0, -dot(chase.velocity, touched->normal));
        chase.acceleration += touched->normal * std::max(0.0, -dot(chase.acceleration, touched->normal));
    }
    chase.wantedVelocity = wantedVelocity;
    chase.wantedAcceleration = wantedAcceleration;
}

} // namespace railwright::runtime::chase
