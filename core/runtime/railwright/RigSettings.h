#pragma once

// A camera's settings, and the state that it keeps between frames.

#include "AimTrack.h"
#include "Binding.h"
#include "Body.h"
#include "Collision.h"
#include "Fade.h"
#include "Framing.h"
#include "HeightFollower.h"
#include "Shake.h"
#include "UprightBox.h"

#include <cstddef>
#include <cstdint>

namespace railwright::runtime {

/// The values that a designer chooses for a camera. The editor's document and a game's rig both hold them whole.
struct RigSettings {
    Body body;
    Aim aim;
    Framing framing;
    Lens lens;
    Collision collision;
    Fade fade;
    Shake shake;
    UprightBox bounds; ///< A box that the camera stays in, unless the box is empty.
};

/// A camera's settings, with the rails and keys that it plays.
struct Rig : RigSettings {
    const Rail* rail = nullptr;       ///< Set only for a body that needs a rail. The caller keeps the rail alive.
    const CameraKeys* keys = nullptr; ///< Null if the camera has no keys and no aim track. The caller keeps them alive.
    bool hasSubject = false; ///< Whether a camera that aims at nothing should still focus on the input's subject.
    Guide guide = {};
    const Bindings* bindings = nullptr; ///< Null if the camera has none. The caller keeps them alive.

    /// Whether the camera goes wherever its subject goes, with no rail.
    [[nodiscard]] bool follows() const {
        return traitsOf(body.type).has(BodyTrait::NeedsSubject) && !traitsOf(body.type).has(BodyTrait::NeedsRail);
    }

    /// Whether the camera's pose depends on its subject. A camera may also have a subject only to focus on.
    [[nodiscard]] bool dependsOnSubject() const {
        return traitsOf(body.type).has(BodyTrait::NeedsSubject) || aim.type == AimType::Subject ||
               lens.sizeDistance > 0 || collision.mode != CollisionMode::Off;
    }

    [[nodiscard]] bool takesLook() const { return traitsOf(body.type).has(BodyTrait::TakesLook); }
    [[nodiscard]] bool tilts() const { return aim.up == AimUp::Subject && traitsOf(body.type).has(BodyTrait::Trails); }
};

/// What a camera remembers between frames. A new state starts the camera at rest at its ideal position, so a game makes
/// a new state when the subject teleports.
struct RigState {
    bool started = false;
    Vec3 ideal;    ///< Where the camera would be with no damping.
    Spring spring; ///< The camera's position and velocity before collision.
    Vec3 toTarget;
    Quat aim; ///< The camera's rotation before roll and shake.
    FovMemory fov;
    // Members that only some cameras use come last, so that the others are close together in memory.
    Vec3 watched; ///< The aim target, before look-ahead.
    /// The aim target delayed by the look-ahead's smoothing time, which gives the target's smoothed velocity.
    Vec3 trailing;
    CollisionState collision;
    Bodies::States bodies = {};
    AimTrackPlayer track = {};
    std::optional<Vec3> target =
        std::nullopt; ///< What the camera looked at in its latest frame, which a blend keeps in view.
    HeightFollower height = {};
    ViewState view = {};
    Quat tilt = {}; ///< Turns the world's up to the camera's.
    Vec3 feet = {}; ///< This member and the next are the subject's, and are kept only for a camera with bindings.
    double speed = 0;
    Fade fade = {}; ///< As the bindings have left it.
    std::array<BoundValue, Binding::mostInCamera> bound = {};
};

} // namespace railwright::runtime
