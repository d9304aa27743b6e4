#pragma once

#include "Aim.h"
#include "Lens.h"
#include "Rail.h"
#include "Spring.h"
#include "Take.h"

#include <cstdint>

namespace railwright::runtime {

enum class BodyType : std::uint8_t { Fixed, Rail, Follow, Spring };

/// What carries the camera. Each type reads only its own fields.
struct Body {
    BodyType type = BodyType::Fixed;
    Vec3 position;         ///< Fixed.
    double yaw = 0;        ///< Fixed.
    double pitch = 0;      ///< Fixed.
    double distance = 5;   ///< Follow and spring: metres behind the subject.
    double height = 2.5;   ///< Follow and spring: metres above the subject's feet.
    double stiffness = 16; ///< Spring; above 0.
    Integrator integrator = Integrator::Exact;
};

/// A camera's settings.
struct Rig {
    Body body;
    Aim aim;
    Lens lens;
    const Rail* rail = nullptr; ///< Set for BodyType::Rail and for no other; the caller keeps it alive.
};

/// Whoever the camera watches, at one instant.
struct SubjectPose {
    Vec3 position; ///< The feet.
    double yaw = 0;
    double aimHeight = 1.5;
};

struct RigInput {
    double time = 0; ///< Seconds along the rig's rail.
    double aspect = 16.0 / 9;
    SubjectPose subject;
};

/// All that a camera remembers between frames. A new one starts the camera at rest on its ideal place.
struct RigState {
    bool started = false;
    Spring spring;
    Vec3 ideal;
    Quat aim; ///< Before roll.
};

[[nodiscard]] constexpr Vec3 aimPoint(const SubjectPose& subject) {
    return subject.position + worldUp * subject.aimHeight;
}

/// Where a follow camera is, and where a spring camera is pulled to.
[[nodiscard]] inline Vec3 idealPlace(const Body& body, const SubjectPose& subject) {
    return subject.position - heading(subject.yaw) * body.distance + worldUp * body.height;
}

namespace stages {

/// Where the body puts the camera, and which way its path runs there.
struct Mount {
    Vec3 position;
    Vec3 forward;
    Vec3 up = worldUp;
    double yaw = 0;
};

[[nodiscard]] inline Mount body(const Rig& rig, const RigInput& input) {
    switch (rig.body.type) {
    case BodyType::Rail: {
        const Place place = placeAtTime(*rig.rail, input.time);
        return {positionAt(*rig.rail, place), directionAt(*rig.rail, place),
                rig.aim.up == AimUp::Rail ? upAt(*rig.rail, place) : worldUp, yawAt(*rig.rail, place)};
    }
    case BodyType::Follow:
    case BodyType::Spring:
        return {idealPlace(rig.body, input.subject), heading(input.subject.yaw), worldUp, input.subject.yaw};
    case BodyType::Fixed:
        break;
    }
    return {rig.body.position, heading(rig.body.yaw), worldUp, rig.body.yaw};
}

[[nodiscard]] inline Spring spring(const Body& settings, const RigState& state, Vec3 ideal, double seconds) {
    if (settings.type != BodyType::Spring || !state.started)
        return {ideal, {}};
    return settings.integrator == Integrator::Exact
               ? advanceExact(state.spring, state.ideal, ideal, settings.stiffness, seconds)
               : advanceEuler(state.spring, ideal, settings.stiffness, seconds);
}

[[nodiscard]] inline Quat aim(const Rig& rig, const RigState& state, const RigInput& input, const Mount& mount,
                              double seconds) {
    const AimType type = rig.aim.type;
    const bool atSomething = type == AimType::Subject || type == AimType::Point;
    if (!atSomething && rig.body.type == BodyType::Fixed)
        return rotationOf({rig.body.yaw, rig.body.pitch, 0});
    if (type == AimType::Keys && rig.rail != nullptr) {
        const double time = railTime(*rig.rail, input.time);
        return rotationOf({valueAt(rig.rail->yaw, time), valueAt(rig.rail->pitch, time), 0});
    }
    Vec3 forward = mount.forward;
    if (atSomething) {
        const Vec3 target = type == AimType::Subject ? aimPoint(input.subject) : rig.aim.target;
        forward = unit(target - mount.position, state.started ? forwardOf(state.aim) : forward);
    }
    return state.started ? keepLooking(state.aim, forward, mount.up, seconds) : lookAlong(forward, mount.up, mount.yaw);
}

[[nodiscard]] inline Lens lens(const Rig& rig, const RigInput& input) {
    Lens keyed = rig.lens;
    if (rig.rail != nullptr) {
        const double time = railTime(*rig.rail, input.time);
        keyed.fov = valueAt(rig.rail->fov, time, keyed.fov);
        keyed.roll = valueAt(rig.rail->roll, time, keyed.roll);
    }
    return keyed;
}

} // namespace stages

/// Moves a camera on by a frame that lasted `seconds`. There is no clock or randomness inside.
[[nodiscard]] inline Frame step(const Rig& rig, RigState& state, const RigInput& input, double seconds) {
    stages::Mount mount = stages::body(rig, input);
    state.spring = stages::spring(rig.body, state, mount.position, seconds);
    state.ideal = mount.position;
    mount.position = state.spring.position;
    state.aim = stages::aim(rig, state, input, mount, seconds);
    state.started = true;
    const Lens lens = stages::lens(rig, input);
    return {input.time,
            mount.position,
            state.aim * turn({0, 0, 1}, lens.roll),
            fovOf(lens.fov, lens.fovAxis, input.aspect),
            lens.nearPlane,
            lens.farPlane};
}

} // namespace railwright::runtime
