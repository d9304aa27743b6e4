#pragma once

#include "Rotation.h"
#include "SubjectPose.h"
#include "World.h"
#include "shots/Talk.h"

#include <algorithm>
#include <cstddef>
#include <optional>

namespace railwright::runtime {

/// How far the player has turned the view, in degrees. Positive turns left and looks up.
struct LookInput {
    double yaw = 0;
    double pitch = 0;
};

/// Which way the player is looking, in degrees, as `body.yaw` and `body.pitch` count them.
struct PlayerView {
    double yaw = 0;
    double pitch = 0;
    Quat tilt = {}; ///< What the angles are measured from, for a camera that tilts with its subject.
};

/// What the player has chosen in the game's menus.
struct PlayerOptions {
    double shakeScale = 1;
    double fovOffset = 0; ///< Degrees that are added to `lens.fov`.
};

/// What a camera is told for one frame.
struct RigInput {
    double time = 0; ///< Seconds on the camera's clock, which drives the rig's rail and its shake.
    double aspect = 16.0 / 9;
    SubjectPose subject;
    const World* world = nullptr;       ///< What the camera collides with. Null turns collision off.
    const SubjectPose* group = nullptr; ///< Other subjects to keep in frame with the main subject.
    std::size_t groupSize = 0;
    /// Where each target of the aim track is now, in the track's order. If null, each stays at its own `point`.
    const Vec3* targetPoints = nullptr;
    LookInput look = {}; ///< The turn during this frame, which only an orbit camera heeds.
    /// Whether a director is showing other cameras. An orbit then keeps to `view`, or else behind its subject.
    bool waiting = false;
    std::optional<PlayerView> view = {}; ///< If set, an orbit takes this view before it heeds the look.
    std::optional<Vec3> lock = {};       ///< The point that an orbit is locked on to.
    /// For each of the rig's bindings, the value of its parameter. If null, every parameter is 0.
    const double* parameters = nullptr;
    PlayerOptions options = {};
    const Talk* talk = nullptr; ///< What a conversation camera films. Its world is `world`.
};

/// The centre of the box around the middles of the subject and the rest of its group.
[[nodiscard]] inline Vec3 middleOfGroup(const RigInput& input) {
    Vec3 low = middleOf(input.subject);
    Vec3 high = low;
    for (std::size_t index = 0; index < input.groupSize; ++index) {
        const Vec3 p = middleOf(input.group[index]);
        low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
    }
    return (low + high) / 2;
}

} // namespace railwright::runtime
