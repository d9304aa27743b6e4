#pragma once

#include "core/base/Progress.h"
#include "core/solve/compose/SetupSearch.h"
#include "core/solve/cover/SceneSteps.h"

namespace railwright {

/// A new camera, with the steps in which it may be used.
struct PlannedSetup {
    Setup setup;
    std::set<std::size_t> steps;
};

/// Chooses the side of the line, as a point on it: the `viewer`'s, unless the other has much better pictures.
[[nodiscard]] Vec3 betterSide(const Program& program, const std::vector<SceneStep>& steps, Taste& taste,
                              std::optional<Vec3> viewer);

/// Sets up the cameras that a scene could be cut from: a wide shot of whoever is there, matched shots of each size on
/// each speaker and listener, and shots that hold each walk and gesture. They are set up again wherever the actors have
/// moved. The first wide shot is on the same side of the line as `side`, and the others follow it.
[[nodiscard]] std::vector<PlannedSetup> setupsFor(const Program& program, const std::vector<SceneStep>& steps,
                                                  Vec3 side, Taste& taste, const Progress& progress);

} // namespace railwright
