#pragma once

// A camera is a few stages over explicit state: body, collision, aim, lens and shake.

#include "Hot.h"
#include "RigSettings.h"
#include "Take.h"

#include <algorithm>

namespace railwright::runtime {

namespace stages {

/// Where the camera is, and which way its path runs there.
struct Mount {
    Vec3 position;
    Vec3 forward;
    Vec3 up = worldUp;
    double yaw = 0;     ///< For a first frame that looks straight up or down. A rail gives it for that frame alone.
    double keyTime = 0; ///< At which the rail's keys are read.
};

[[nodiscard]] RAILWRIGHT_HOT Mount onRail(const Rig& rig, const RigState& state, Place place, double keyTime) {
    const Vec3 forward = directionAt(*rig.rail, place);
    return {positionAt(*rig.rail, place), forward, rig.aim.up == AimUp::Rail ? upAt(*rig.rail, place) : worldUp,
            state.started ? 0 : yawOf(forward, rig.rail->bearings[place.piece].yaw), keyTime};
}

[[nodiscard]] RAILWRIGHT_HOT Mount behindSubject(const Body& body, RigState& state, const SubjectPose& subject,
                                                 double seconds) {
    const Vec3 facing = heading(subject.yaw);
    const Vec3 ideal = subject.position - facing * body.distance + worldUp * body.height;
    if (body.type == BodyType::Follow || !state.started)
        state.spring = {ideal, {}};
    else if (body.integrator == Integrator::Exact)
        state.spring = advanceExact(state.spring, state.ideal, ideal, body.stiffness, seconds);
    else
        state.spring = advanceEuler(state.spring, ideal, body.stiffness, seconds);
    state.ideal = ideal;
    return {state.spring.position, facing, worldUp, subject.yaw};
}

[[nodiscard]] inline Mount onDolly(const Rig& rig, RigState& state, const SubjectPose& subject, double seconds) {
    const Rail& rail = *rig.rail;
    const Place place = advanceDolly(rail, state.dolly, subject.position, rig.body.lead, rig.body.stiffness, seconds);
    const bool keyed = rail.fov.size() + rail.roll.size() + rail.yaw.size() + rail.pitch.size() > 0;
    const Mount mount = onRail(rig, state, place, keyed ? timeAt(rail, place) : 0);
    state.ideal = positionAt(rail, placeAtDistance(rail, dollyGoal(rail, state.dolly.abreast, rig.body.lead)));
    state.spring = {mount.position, {}};
    return mount;
}

[[nodiscard]] RAILWRIGHT_HOT Mount body(const Rig& rig, RigState& state, const RigInput& input, double seconds) {
    const Body& settings = rig.body;
    if (settings.type == BodyType::Follow || settings.type == BodyType::Spring)
        return behindSubject(settings, state, input.subject, seconds);
    if (settings.type == BodyType::Dolly)
        return onDolly(rig, state, input.subject, seconds);
    const Mount mount = settings.type == BodyType::Rail
                            ? onRail(rig, state, placeAtTime(*rig.rail, input.time), railTime(*rig.rail, input.time))
                            : Mount{settings.position, heading(settings.yaw), worldUp, settings.yaw};
    state.ideal = mount.position;
    state.spring = {mount.position, {}};
    return mount;
}

/// The lens with its keys and its dolly zoom, and leaning into the rail's bends as a cyclist would.
[[nodiscard]] RAILWRIGHT_HOT Lens lens(const Rig& rig, const RigInput& input, const Mount& mount) {
    Lens now = rig.lens;
    if (rig.rail != nullptr) {
        now.fov = valueAt(rig.rail->fov, mount.keyTime, now.fov);
        now.roll = valueAt(rig.rail->roll, mount.keyTime, now.roll);
    }
    if (now.sizeDistance > 0) {
        const double factor = now.sizeDistance / std::max(distance(mount.position, aimPoint(input.subject)), 1e-6);
        now.fov = std::clamp(widen(now.fov, factor), 1.0, std::max(now.widestFov, now.fov));
    }
    if (rig.body.type == BodyType::Rail && rig.aim.type == AimType::Path && rig.aim.bank != 0) {
        constexpr double gravity = 9.81;
        constexpr double span = 0.5; // Wide enough to smooth over the step in curvature at each point.
        const auto from = [&](double offset) {
            return positionAt(*rig.rail, placeAtTime(*rig.rail, input.time + offset)) - mount.position;
        };
        const double leftwards = dot(from(-span) + from(span), cross(mount.up, mount.forward)) / (span * span);
        now.roll += std::clamp(rig.aim.bank * degrees(std::atan(leftwards / gravity)), -80.0, 80.0);
    }
    return now;
}

[[nodiscard]] constexpr Vec3 middleOf(const SubjectPose& subject) {
    return subject.position + worldUp * (subject.height / 2);
}

/// The subject's aim point or the middle of its group, led by its horizontal velocity.
[[nodiscard]] RAILWRIGHT_HOT Vec3 subjectTarget(const Rig& rig, RigState& state, const RigInput& input,
                                                double seconds) {
    constexpr double smoothing = 0.3;
    Vec3 low = input.groupSize > 0 ? middleOf(input.subject) : aimPoint(input.subject);
    Vec3 high = low;
    for (std::size_t index = 0; index < input.groupSize; ++index) {
        const Vec3 p = middleOf(input.group[index]);
        low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
    }
    const Vec3 watched = (low + high) / 2;
    if (rig.framing.lookAhead <= 0)
        return watched;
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

[[nodiscard]] RAILWRIGHT_HOT Quat aim(const Rig& rig, RigState& state, const RigInput& input, const Mount& mount,
                                      const Lens& lens, double seconds) {
    Vec3 forward = mount.forward;
    if (rig.aim.type == AimType::Subject || rig.aim.type == AimType::Point) {
        forward = framedForward(rig, state, input, mount, lens, seconds);
    } else if (rig.body.type == BodyType::Fixed) {
        return rotationOf({rig.body.yaw, rig.body.pitch, 0});
    } else if (rig.aim.type == AimType::Keys && rig.rail != nullptr) {
        return rotationOf({valueAt(rig.rail->yaw, mount.keyTime), valueAt(rig.rail->pitch, mount.keyTime), 0});
    } else if (rig.body.type == BodyType::Rail && rig.framing.lookAhead > 0) {
        const Vec3 ahead =
            positionAt(*rig.rail, placeAtTime(*rig.rail, input.time + rig.framing.lookAhead)) - state.ideal;
        forward = length(ahead) > 1e-4 ? unit(ahead) : forward;
    }
    return state.started ? keepLooking(state.aim, forward, mount.up, seconds) : lookAlong(forward, mount.up, mount.yaw);
}

/// The FOV along the lens's axis, widened if need be to take in the whole group with a tenth to spare.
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

} // namespace stages

/// Moves a camera on by a frame that lasted `seconds`. There is no clock or randomness inside.
[[nodiscard]] inline Frame step(const Rig& rig, RigState& state, const RigInput& input, double seconds) {
    stages::Mount mount = stages::body(rig, state, input, seconds);
    const bool collides = rig.collision.mode != CollisionMode::Off && input.world != nullptr;
    if (collides)
        mount.position =
            collide(rig.collision, state.collision, *input.world, aimPoint(input.subject), mount.position, seconds);
    Lens lens = stages::lens(rig, input, mount);
    state.aim = stages::aim(rig, state, input, mount, lens, seconds);
    state.started = true;
    const Quat rotation = lens.roll == 0 ? state.aim : state.aim * turn({0, 0, 1}, lens.roll);
    if (input.groupSize > 0)
        lens.fov = stages::fovForGroup(lens, input, mount.position, rotation);
    return {input.time,
            mount.position,
            rig.shake.preset == ShakePreset::None ? rotation : rotation * shakeAt(rig.shake, input.time),
            state.fov.of(lens.fov, lens.fovAxis, input.aspect),
            lens.nearPlane,
            lens.farPlane,
            false,
            collides && state.collision.jumped};
}

} // namespace railwright::runtime
