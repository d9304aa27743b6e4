#pragma once

// A camera's settings, and the state that it keeps between frames.

#include "AimTrack.h"
#include "Body.h"
#include "Collision.h"
#include "Framing.h"
#include "Shake.h"
#include "UprightBox.h"

#include <cstddef>
#include <cstdint>

namespace railwright::runtime {

/// All the settings of one camera.
struct Rig {
    Body body;
    Aim aim;
    Framing framing;
    Lens lens;
    Collision collision;
    Shake shake;
    const Rail* rail = nullptr;       ///< Set only for a body that needs a rail. The caller keeps the rail alive.
    const CameraKeys* keys = nullptr; ///< Null if the camera has no keys and no aim track. The caller keeps them alive.
    bool hasSubject = false; ///< Whether a camera that aims at nothing should still focus on the input's subject.
    /// Seconds in which the camera makes up 63% of a change in its subject's height. At 0 it follows at once.
    double verticalDamping = 0;
    std::optional<UprightBox> bounds = std::nullopt; ///< A box that the camera stays in.
    Guide guide = {};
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
    DollyState dolly; ///< The dolly's state is here, and not in `bodies`, because games read it by this name.
    CollisionState collision;
    Bodies::States bodies = {};
    AimTrackPlayer track = {};
    std::optional<Vec3> target =
        std::nullopt;         ///< What the camera looked at in its latest frame, which a blend keeps in view.
    double subjectHeight = 0; ///< The height of the subject's feet in the latest frame.
    double dampedHeight = 0;  ///< The same height after vertical damping.
};

} // namespace railwright::runtime
