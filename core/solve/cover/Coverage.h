#pragma once

#include "core/base/Progress.h"
#include "core/check/measures/Continuity.h"
#include "core/solve/compose/NamedShot.h"
#include "core/solve/cover/SceneSteps.h"

namespace railwright {

/// What one camera shows during one step of a scene.
struct Footage {
    double cost = 0; ///< For each second, of what is wrong with the picture.
    CutSide first;   ///< The step's first frame, and then its last.
    CutSide last;
};

/// A camera that the cut may use: a new setup, or a locked shot.
struct CoveringCamera {
    std::optional<Setup> setup;
    std::optional<std::size_t> locked;      ///< The index of the shot.
    std::map<std::size_t, Footage> footage; ///< By step, for the steps in which it may be used.
};

/// Sets up the cameras that a scene could be cut from: a wide shot of whoever is there, and shots of each size on each
/// speaker and listener, all on the wide shot's side of the line. They are set up again wherever the actors have moved.
/// Throws an Error if there is a moment at which no camera has room.
[[nodiscard]] std::vector<CoveringCamera> coverageOf(const Program& program, const Sequence& sequence,
                                                     const std::vector<SceneStep>& steps, Taste& taste,
                                                     const Progress& progress, std::optional<Vec3> viewer);

} // namespace railwright
