#pragma once

#include "Carry.h"
#include "RigSettings.h"

namespace railwright::runtime {

inline void carry(CollisionState& state, const Carry& by) {
    for (Vec3* point : {&state.position, &state.anchor, &state.wanted, &state.lastSeen})
        *point = by.of(*point);
    ChaseState& chase = state.chase;
    for (Vec3* way : {&state.offset.position, &state.offset.velocity, &chase.velocity, &chase.acceleration,
                      &chase.wantedVelocity, &chase.wantedAcceleration, &chase.anchorVelocity})
        *way = by.rotation * *way;
}

/// Moves all that a following camera remembers along with its subject, so that the subject's move does not show.
/// A camera that never turns takes only the move.
inline void carry(const Rig& rig, RigState& state, const Carry& whole) {
    const Carry by = traitsOf(rig.body.type).has(BodyTrait::NeverTurns) ? Carry::about({}, whole.move, 0) : whole;
    bodies::OrbitBody::State& orbit = state.bodies;
    bodies::SpringBody::State& spring = state.bodies;
    for (Vec3* point : {&state.ideal, &state.watched, &state.trailing, &state.feet, &orbit.aim})
        *point = by.of(*point);
    state.spring = by.of(state.spring);
    orbit.pivot = by.of(orbit.pivot);
    state.toTarget = by.rotation * state.toTarget;
    state.aim = by.rotation * state.aim;
    state.tilt = by.rotation * state.tilt * inverse(by.rotation);
    state.view.yaw += by.yaw;
    spring.goalYaw += by.yaw;
    state.height.raise(by.offset.y);
    carry(state.collision, by);
}

} // namespace railwright::runtime
