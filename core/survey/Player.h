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
    std::set<double> clips; ///< The lengths of the clips that move the level.
    bool clipLoops = false; ///< Whether the longest does.

    /// The length of the longest clip, or 0 if nothing moves.
    [[nodiscard]] double clipSeconds() const { return clips.empty() ? 0 : *clips.rbegin(); }
    [[nodiscard]] Capsule capsule() const { return {movement, pose.height}; }
    /// How many jumps the player can make before it lands.
    [[nodiscard]] int jumps() const { return movement.jumpHeight > 0 ? movement.jumps : 0; }
};

[[nodiscard]] Player playerOf(const Program& program, const BuiltSubject& subject);

} // namespace railwright
