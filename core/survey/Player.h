#pragma once

#include "core/bake/Capsule.h"
#include "core/bake/Program.h"

namespace railwright {

/// A subject as the one who is played, with the level that it moves in.
struct Player {
    Id subject = 0;
    runtime::SubjectPose pose; ///< Where the subject starts, and how tall it is.
    Movement movement;
    Shared<Scene> scenery;
    double fps = 60;
    double clipSeconds = 0; ///< The length of the longest clip that moves the level, or 0 if nothing moves.
    bool clipLoops = false;

    [[nodiscard]] Capsule capsule() const { return {movement, pose.height}; }
    /// How many jumps the player can make before it lands.
    [[nodiscard]] int jumps() const { return movement.jumpHeight > 0 ? movement.jumps : 0; }
};

[[nodiscard]] Player playerOf(const Program& program, const BuiltSubject& subject);

} // namespace railwright
