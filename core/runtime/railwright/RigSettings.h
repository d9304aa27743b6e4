#pragma once

// What a camera is set to, what it is told each frame, and what it remembers.

#include "Collision.h"
#include "Dolly.h"
#include "Framing.h"
#include "Shake.h"

#include <cstddef>
#include <cstdint>

namespace railwright::runtime {

enum class BodyType : std::uint8_t { Fixed, Rail, Follow, Spring, Dolly };

/// What carries the camera. Each type reads only its own fields.
struct Body {
    BodyType type = BodyType::Fixed;
    Vec3 position;                             ///< Fixed.
    double yaw = 0;                            ///< Fixed.
    double pitch = 0;                          ///< Fixed.
    double distance = 5;                       ///< Follow and spring: metres behind the subject.
    double height = 2.5;                       ///< Follow and spring: metres above the subject's feet.
    double stiffness = 16;                     ///< Spring and dolly; above 0.
    Integrator integrator = Integrator::Exact; ///< Spring.
    double lead = 0;                           ///< Dolly: metres along the rail ahead of the subject.
};

struct Rig {
    Body body;
    Aim aim;
    Framing framing;
    Lens lens;
    Collision collision;
    Shake shake;
    const Rail* rail = nullptr; ///< Set for a rail or dolly body and for no other; the caller keeps it alive.
};

/// Whoever the camera watches, at one instant.
struct SubjectPose {
    Vec3 position; ///< The feet.
    double yaw = 0;
    double aimHeight = 1.5;
    double height = 1.8;
};

struct RigInput {
    double time = 0; ///< Seconds along the rig's rail, and into its shake.
    double aspect = 16.0 / 9;
    SubjectPose subject;
    const World* world = nullptr;       ///< Without one there is no collision.
    const SubjectPose* group = nullptr; ///< Others to keep in frame with the subject.
    std::size_t groupSize = 0;
};

/// A new one starts the camera at rest on its ideal place. A game makes a new one when its subject teleports.
struct RigState {
    bool started = false;
    Vec3 ideal;    ///< Where the camera would be with no damping.
    Spring spring; ///< Where it wants to be, before collision.
    Vec3 toTarget;
    Quat aim; ///< Before roll and shake.
    FovMemory fov;
    // What only some cameras use comes last, so that the rest is close together in memory.
    Vec3 watched;  ///< What it looks at, before look-ahead.
    Vec3 trailing; ///< That, a moment late, which gives its smoothed velocity.
    DollyState dolly;
    CollisionState collision;
};

[[nodiscard]] constexpr Vec3 aimPoint(const SubjectPose& subject) {
    return subject.position + worldUp * subject.aimHeight;
}

} // namespace railwright::runtime
