#pragma once

#include "Spring.h"

#include <array>
#include <cstdint>
#include <optional>

namespace railwright::runtime {

enum class CollisionMode : std::uint8_t { Off, Snap, Smooth, Slide };

struct Collision {
    CollisionMode mode = CollisionMode::Off;
    double radius = 0; ///< Radius in metres of the probe sphere, which is never inside geometry. 0 is a plain ray.
    double grace = 0;  ///< Seconds for which the view may be blocked before the camera reacts.
    double minDistance = 0.6; ///< The camera goes round, over or under rather than nearer to the aim point than this.
};

/// How many seconds ahead the "smooth" mode probes the boom, predicted from the boom's present motion.
inline constexpr std::array<double, 3> foresight{0, 0.2, 0.45};

/// What a chase camera's steering remembers. Chase.h explains the method.
struct ChaseState {
    bool moving = false;   ///< False until a frame has had a length.
    double blockedFor = 0; ///< Seconds for which the boom has been blocked, now or as foreseen.
    Vec3 velocity;
    Vec3 acceleration;
    Vec3 wantedVelocity; ///< Of the place where the body wants the camera.
    Vec3 wantedAcceleration;
    Vec3 anchorVelocity; ///< Smoothed.
    double share = 1;    ///< The fraction of the boom's length that the camera steers for.
    double drop = 0;     ///< The fraction of the boom's rise that the camera gives up, to pass under something.
};

/// What a camera's collision stage remembers from one frame to the next.
struct CollisionState {
    bool started = false;
    Vec3 position;
    Vec3 anchor;
    Vec3 wanted;
    std::optional<Vec3> contact; ///< Where the probe touches a surface, on the boom or at the camera.
    bool jumped = false;         ///< Whether the last step jumped past an obstacle instead of going around it.

    /// Seconds for which the boom has been blocked, for each entry of `foresight`.
    std::array<double, foresight.size()> blockedFor{};
    double reach = 1;      ///< The fraction of the boom's length that the camera is moving towards.
    double heldFor = 0;    ///< Seconds for which the boom has had more clearance than `reach` uses.
    Spring share{{1}, {}}; ///< The fraction of the boom's length at which the camera is, stored in x.
    Spring offset;         ///< How far the camera has been pushed off the boom.
    Vec3 lastSeen;         ///< Where the anchor was when the camera last had a clear view of it.
    double hiddenFor = 0;  ///< Seconds for which the anchor has been hidden from the camera.
    ChaseState chase = {};
};

} // namespace railwright::runtime
