#pragma once

#include "SubjectPose.h"
#include "World.h"

#include <algorithm>
#include <cstddef>

namespace railwright::runtime {

/// How far the player has turned the view, in degrees. Positive turns left and looks up.
struct LookInput {
    double yaw = 0;
    double pitch = 0;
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
    bool waiting =
        false; ///< Whether a director is showing other cameras. An orbit camera then keeps behind its subject.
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
