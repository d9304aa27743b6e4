#pragma once

#include "core/bake/Program.h"

namespace railwright {

/// A player's walk from the start, which shows a fault.
struct Walk {
    std::vector<Vec3> positions; ///< The points of a rail with the usual curve and speed.
    double hold = 0;             ///< The seconds for which the player then stands at the last position.
    std::string state;           ///< The game state that is set meanwhile, or empty.
};

/// Returns a walk as a recording, with which a program plays it in place of the subject's own motion.
[[nodiscard]] Shared<RecordedMotion> recordingOf(const Walk& walk, const BuiltSubject& subject, double fps);

} // namespace railwright
