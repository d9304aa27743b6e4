#pragma once

// A camera is a series of stages that work on explicit state: body, collision, lens, aim and shake.

#include "Hot.h"
#include "OrbitCollision.h"
#include "Prepare.h"
#include "RigSettings.h"
#include "Take.h"

#include <algorithm>
#include <utility>

namespace railwright::runtime {

namespace stages {

/// Finds the rig's kind of body in `Bodies`, searching down from `Index`, and steps it.
template <std::size_t Index = Bodies::traits.size() - 1>
[[nodiscard]] RAILWRIGHT_HOT Mount stepBody(const Body& settings, RigState& state, const bodies::BodyInput& input) {
    if constexpr (Index > 0)
        if (static_cast<std::size_t>(settings.type) != Index)
            return stepBody<Index - 1>(settings, state, input);
    return Bodies::At<Index>::step(settings, state.bodies, input);
}

[[nodiscard]] RAILWRIGHT_HOT Mount body(const Rig& rig, RigState& state, const RigInput& input, const Vec3& anchor,
                                        double seconds) {
    const Mount mount = stepBody(rig.body, state,
                                 {input, rig.rail, rig.guide, rig.aim.up, rig.framing, rig.lens,
                                  rig.collision.mode == CollisionMode::Smooth, seconds, state.started, state.spring,
                                  state.ideal, anchor, rig.tilts() ? &state.tilt : nullptr, state.view});
    state.ideal = mount.ideal;
    state.spring = {mount.position, mount.velocity};
    return mount;
}

/// Returns the lens for this frame, with the keys, the dolly zoom, and banking into the rail's bends applied.
[[nodiscard]] RAILWRIGHT_HOT Lens lens(const Rig& rig, const RigInput& input, const Mount& mount) {
    Lens now = rig.lens;
    if (rig.rail != nullptr) {
        now.fov = valueAt(rig.rail->fov, mount.keyTime, now.fov);
        now.roll = valueAt(rig.rail->roll, mount.keyTime, now.roll);
    }
    if (rig.keys != nullptr) {
        now.fov = std::clamp(valueAt(rig.keys->fov, input.time, now.fov), 1.0, 179.0);
        now.roll = valueAt(rig.keys->roll, input.time, now.roll);
        now.focus = std::max(valueAt(rig.keys->focus, input.time, now.focus), rig.keys->focus.empty() ? 0 : 0.01);
    }
    if (mount.shot != nullptr) {
        now.fov = mount.shot->fov;
        now.fovAxis = FovAxis::Vertical;
    } else if (now.sizeDistance > 0) {
        const double factor = now.sizeDistance / std::max(distance(mount.position, aimPoint(input.subject)), 1e-6);
        now.fov = std::clamp(widen(now.fov, factor), 1.0, std::max(now.widestFov, now.fov));
    }
    if (rig.aim.bank != 0 && rig.aim.type == AimType::Path && traitsOf(rig.body.type).has(BodyTrait::RidesByTime)) {
        constexpr double gravity = 9.81;
        constexpr double span = 0.5; // Seconds: long enough to smooth over the step in curvature at each point.
        const auto from = [&](double offset) {
            return positionAt(*rig.rail, placeAtTime(*rig.rail, input.time + offset)) - mount.position;
        };
        const double leftwards = dot(from(-span) + from(span), cross(mount.up, mount.forward)) / (span * span);
        now.roll += std::clamp(rig.aim.bank * degrees(std::atan(leftwards / gravity)), -80.0, 80.0);
    }
    return now;
}

/// Returns the aim target: the subject's aim point or the centre of its group, moved ahead along the target's
/// horizontal velocity by the look-ahead time.
[[nodiscard]] RAILWRIGHT_HOT Vec3 subjectTarget(const Rig& rig, RigState& state, const RigInput& input,
                                                double seconds) {
    constexpr double smoothing = 0.3;
    const Vec3 watched = input.groupSize > 0 ? middleOfGroup(input) : aimPoint(input.subject);
    if (rig.framing.lookAhead <= 0) {
        // A game may switch the look-ahead on at any step. Chaining these assignments would stall the processor.
        state.trailing = watched;
        state.watched = watched;
        return watched;
    }
    state.trailing = state.started ? lagBehind(state.trailing, state.watched, watched, smoothing, seconds) : watched;
    state.watched = watched;
    return watched + across(watched - state.trailing, worldUp) * (rig.framing.lookAhead / smoothing);
}

[[nodiscard]] RAILWRIGHT_HOT Vec3 framedForward(const Rig& rig, RigState& state, const RigInput& input,
                                                const Mount& mount, const Lens& lens, double seconds) {
    const Vec3 target = rig.aim.type == AimType::Subject ? subjectTarget(rig, state, input, seconds) : rig.aim.target;
    const Vec3 before = state.started ? state.toTarget : mount.forward;
    state.toTarget = unit(target - mount.position, before);
    if (rig.framing.centred() && !rig.framing.remembers())
        return state.toTarget;
    const Framer framer(rig.framing, fovOf(lens.fov, lens.fovAxis, input.aspect), lens.roll, mount.up);
    return state.started ? framer.advance(forwardOf(state.aim), before, state.toTarget, seconds)
                         : framer.onPlace(state.toTarget);
}

/// Moves a mount into the rig's bounds. An orbit also turns, by as much as keeps the subject at the same place in the
/// picture.
inline void keepInBounds(const Rig& rig, const RigState& state, const RigInput& input, Mount& mount) {
    const Vec3 wanted = std::exchange(mount.position, rig.bounds.clamp(mount.position));
    if (mount.position == wanted || !rig.takesLook())
        return;
    const Vec3 meant = inverse(state.tilt) * unit(aimPoint(input.subject) - wanted, mount.forward);
    const Vec3 actual = unit(inverse(state.tilt) * (aimPoint(input.subject) - mount.position), meant);
    mount.pitch += pitchOf(actual) - pitchOf(meant);
    mount.yaw += yawOf(actual, mount.yaw) - yawOf(meant, mount.yaw);
}

[[nodiscard]] RAILWRIGHT_HOT Quat aim(const Rig& rig, RigState& state, const RigInput& input, const Mount& mount,
                                      const Lens& lens, double seconds) {
    if (traitsOf(rig.body.type).has(BodyTrait::OwnsAim))
        return state.tilt * rotationOf({mount.yaw, mount.pitch, 0});
    Vec3 forward = mount.forward;
    if (rig.aim.type == AimType::Subject || rig.aim.type == AimType::Point) {
        forward = framedForward(rig, state, input, mount, lens, seconds);
    } else if (traitsOf(rig.body.type).has(BodyTrait::AimsItself)) {
        return rotationOf({mount.yaw, mount.pitch, 0});
    } else if (rig.aim.type == AimType::Keys && rig.rail != nullptr) {
        return rotationOf({valueAt(rig.rail->yaw, mount.keyTime), valueAt(rig.rail->pitch, mount.keyTime), 0});
    } else if (rig.framing.lookAhead > 0 && traitsOf(rig.body.type).has(BodyTrait::RidesByTime)) {
        const Vec3 ahead =
            rig.rail->turns.empty()
                ? positionAt(*rig.rail, placeAtTime(*rig.rail, input.time + rig.framing.lookAhead)) - state.ideal
                : meanDirectionAhead(*rig.rail, input.time, rig.framing.lookAhead);
        forward = length(ahead) > 1e-4 ? unit(ahead) : forward;
    }
    return state.started ? keepLooking(state.aim, forward, mount.up, seconds) : lookAlong(forward, mount.up, mount.yaw);
}

/// Steps the aim, and returns the look of a camera that has no keys of its own.
[[nodiscard]] RAILWRIGHT_HOT Look look(const Rig& rig, RigState& state, const RigInput& input, const Mount& mount,
                                       const Lens& lens, double seconds) {
    state.aim = aim(rig, state, input, mount, lens, seconds);
    if (mount.shot != nullptr)
        return {state.aim, mount.shot->focus, distance(mount.shot->focus, mount.position)};
    if (rig.aim.type != AimType::Point && rig.aim.type != AimType::Subject && !rig.hasSubject)
        return {state.aim, std::nullopt};
    const Vec3 target = rig.aim.type == AimType::Point ? rig.aim.target : aimPoint(input.subject);
    return {state.aim, target, distance(target, mount.position)};
}

/// Does the work of `look` for a camera with keys. The keys change the camera's own aim, and the aim track then takes
/// over from that.
[[nodiscard]] inline Look keyedLook(Rig rig, RigState& state, const RigInput& input, const Mount& mount,
                                    const Lens& lens, double seconds) {
    const CameraKeys& keys = *rig.keys;
    rig.framing.screenX = valueAt(keys.screenX, input.time, rig.framing.screenX);
    rig.framing.screenY = valueAt(keys.screenY, input.time, rig.framing.screenY);
    const auto withKeys = [&](Quat rotation) {
        if (keys.yaw.empty() && keys.pitch.empty())
            return rotation;
        const Angles angles = anglesOf(rotation);
        return rotationOf(
            {valueAt(keys.yaw, input.time, angles.yaw), valueAt(keys.pitch, input.time, angles.pitch), angles.roll});
    };
    Look own = look(rig, state, input, mount, lens, seconds);
    own.rotation = withKeys(own.rotation);
    if (keys.targets.empty())
        return own;

    const Quat alongPath = traitsOf(rig.body.type).has(BodyTrait::AimsItself)
                               ? rotationOf({mount.yaw, mount.pitch, 0})
                               : lookAlong(mount.forward, mount.up, mount.yaw);
    const Framer framer(rig.framing, fovOf(lens.fov, lens.fovAxis, input.aspect), lens.roll, mount.up);
    return state.track.step(keys.targets, own,
                            {input.time, seconds, mount.position, mount.up, withKeys(alongPath),
                             aimPoint(input.subject), input.targetPoints, framer});
}

/// Returns the FOV along the lens's axis, widened if necessary to fit the whole group with a 10% margin.
[[nodiscard]] inline double fovForGroup(const Lens& lens, const RigInput& input, Vec3 eye, Quat rotation) {
    constexpr double spare = 1.1;
    double halfHeight = 0;
    for (std::size_t index = 0; index <= input.groupSize; ++index) {
        const SubjectPose& member = index < input.groupSize ? input.group[index] : input.subject;
        const Vec3 seen = inverse(rotation) * (middleOf(member) - eye);
        const auto edge = [&](double offset) {
            const double angle = std::atan2(std::abs(offset), -seen.z) +
                                 std::asin(std::min(1.0, member.height / 2 / std::hypot(offset, seen.z)));
            return std::tan(std::min(angle, radians(89)));
        };
        halfHeight = std::max({halfHeight, edge(seen.y), edge(seen.x) / input.aspect});
    }
    const double needed =
        2 * degrees(std::atan(spare * halfHeight * (lens.fovAxis == FovAxis::Vertical ? 1 : input.aspect)));
    return std::max(lens.fov, std::min(needed, lens.widestFov));
}

/// Runs the stages on a rig and an input that have been prepared. `anchor` is the subject's true aim point.
[[nodiscard]] inline Frame all(const Rig& rig, RigState& state, const RigInput& input, Vec3 anchor, double seconds) {
    const BodyTraits& traits = traitsOf(rig.body.type);
    Mount mount = body(rig, state, input, anchor, seconds);
    if (!rig.bounds.empty())
        keepInBounds(rig, state, input, mount);
    const bool collides = rig.collision.mode != CollisionMode::Off && input.world != nullptr;
    if (collides) {
        mount.position =
            traits.has(BodyTrait::TakesLook)
                ? collideOrbit(rig.collision, state.collision, *input.world, anchor, mount.position, mount.up, seconds)
                : collide(rig.collision, state.collision, *input.world, anchor, mount.position, seconds,
                          traits.has(BodyTrait::Chases));
        if (!rig.bounds.empty())
            mount.position = rig.bounds.clamp(mount.position);
    }
    Lens lens = stages::lens(rig, input, mount);
    const Look look = rig.keys != nullptr ? keyedLook(rig, state, input, mount, lens, seconds)
                                          : stages::look(rig, state, input, mount, lens, seconds);
    // Copying the whole optional stalls the processor, because its flag and its point were just written separately.
    if (look.target)
        state.target = *look.target;
    else
        state.target.reset();
    state.started = true;
    const Quat rotation = lens.roll == 0 ? look.rotation : look.rotation * turn({0, 0, 1}, lens.roll);
    if (input.groupSize > 0 && !traits.has(BodyTrait::NeverTurns) && mount.shot == nullptr)
        lens.fov = fovForGroup(lens, input, mount.position, rotation);
    const bool shakes = rig.shake.preset != ShakePreset::None;
    if (shakes && rig.shake.move > 0)
        mount.position =
            travel(collides || mount.shot != nullptr ? input.world : nullptr, mount.position,
                   rotation * shakeOffsetAt(rig.shake, input.time), rig.collision.radius + collision::skin);
    return {input.time,
            mount.position,
            shakes ? rotation * shakeAt(rig.shake, input.time) : rotation,
            state.fov.of(lens.fov, lens.fovAxis, input.aspect),
            lens.nearPlane,
            lens.farPlane,
            mount.shot != nullptr && mount.shot->cut,
            collides && state.collision.jumped,
            lens.focus > 0 ? lens.focus : look.distance,
            lens.fStop};
}

} // namespace stages

/// Advances a camera by a frame that lasted `seconds`. The function reads no clock and uses no randomness.
[[nodiscard]] inline Frame step(const Rig& rig, RigState& state, const RigInput& input, double seconds) {
    if (needsPreparing(rig, input)) {
        Rig tuned = rig;
        RigInput followed = input;
        const Vec3 anchor = prepare(tuned, state, followed, seconds);
        return stages::all(tuned, state, followed, anchor, seconds);
    }
    state.height.rest(input.subject.position.y); // A game may switch the damping on at any step.
    return stages::all(rig, state, input, aimPoint(input.subject), seconds);
}

} // namespace railwright::runtime
