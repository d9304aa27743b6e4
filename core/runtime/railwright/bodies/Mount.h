#pragma once

// What every body is given for a frame, and what it gives back.

#include "../Framing.h"
#include "../Guide.h"
#include "../RigInput.h"
#include "../Spring.h"
#include "../ViewState.h"
#include "../shots/Conversation.h"
#include "BodyList.h"
#include "BodySettings.h"

namespace railwright::runtime {

namespace stages {

/// Where a body puts the camera, before collision, and which way the camera's path runs there.
struct Mount {
    Vec3 position;
    Vec3 forward;
    Vec3 up = worldUp;
    double yaw = 0;        ///< Degrees. Also sets the heading of a first frame that looks straight up or down.
    double keyTime = 0;    ///< The time on the rail at which the rail's keys are read.
    double pitch = 0;      ///< Degrees. Only a body with the trait `AimsItself` sets the pitch.
    Vec3 ideal = position; ///< Where the camera would be with no damping.
    Vec3 velocity = {};    ///< The velocity of a camera that is on a spring, in metres per second.
    const ConversationFrame* shot = nullptr; ///< Set by a body that makes its own cuts and chooses its own lenses.
};

} // namespace stages

namespace bodies {

using stages::Mount;

struct BodyInput {
    const RigInput& frame;
    const Rail* rail; ///< Never null for a body with the trait `NeedsRail`.
    const Guide& guide;
    AimUp up;
    const Framing& framing;
    const Lens& lens;
    bool eases;              ///< Whether the camera has smooth collision, which asks the body for gentle moves too.
    double seconds;          ///< How long the frame lasted.
    bool started;            ///< False in the camera's first frame, when the next two members mean nothing.
    const Spring& before;    ///< The position and velocity of the last frame's mount, whichever body gave it.
    const Vec3& idealBefore; ///< The ideal position of the last frame's mount.
    const Vec3& anchor;      ///< The subject's true aim point, whose height is neither held nor damped.
    const Quat* tilt;        ///< What turns the world's up to the camera's, or null if the camera stays level.
    ViewState& view;         ///< Already turned for this frame, for a body with the trait `TakesLook`.

    [[nodiscard]] RAILWRIGHT_HOT Vec3 tilted(Vec3 v) const { return tilt != nullptr ? *tilt * v : v; }
    [[nodiscard]] RAILWRIGHT_HOT Vec3 levelled(Vec3 v) const { return tilt != nullptr ? inverse(*tilt) * v : v; }
};

/// A level mount that faces along a yaw.
[[nodiscard]] RAILWRIGHT_HOT Mount levelMount(Vec3 position, double yaw) {
    return {position, heading(yaw), worldUp, yaw};
}

/// A mount at a place on the camera's rail, facing along the rail.
[[nodiscard]] RAILWRIGHT_HOT Mount railMount(const BodyInput& input, Place place, double keyTime) {
    const Rail& rail = *input.rail;
    const CornerTurn* corner = turnAt(rail, keyTime);
    const Vec3 forward = corner != nullptr ? sampleOf(*corner, corner->directions, keyTime) : directionAt(rail, place);
    Vec3 up = worldUp;
    if (input.up == AimUp::Rail)
        up = corner != nullptr ? sampleOf(*corner, corner->ups, keyTime) : upAt(rail, place);
    return {positionAt(rail, place), forward, up, input.started ? 0 : yawOf(forward, rail.bearings[place.piece].yaw),
            keyTime};
}

} // namespace bodies

} // namespace railwright::runtime
