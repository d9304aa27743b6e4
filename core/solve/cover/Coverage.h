#pragma once

#include "core/base/Progress.h"
#include "core/solve/cover/Footage.h"

namespace railwright {

/// One run of one of the project's cameras.
struct CameraRun {
    Shared<BuiltCamera> camera;
    double start = 0; ///< The second of the scene at which the camera's own clock reads 0, if it has such a clock.
};

/// A camera that the cut may use. It has one of a new setup, a run of one of the project's cameras, and a locked shot.
struct CoveringCamera {
    std::optional<Setup> setup;
    std::optional<CameraRun> run;
    std::optional<std::size_t> locked;      ///< The index of the shot.
    std::map<std::size_t, Footage> footage; ///< By step, for the steps in which it may be used.
};

/// Returns new cameras that a scene could be cut from, and its locked shots. They keep to the side of the line that the
/// first locked shot is on, or else to the better one. Throws an Error if there is a moment at which no camera has
/// room.
[[nodiscard]] std::vector<CoveringCamera> newCoverageOf(const Program& program, const Sequence& sequence,
                                                        const std::vector<SceneStep>& steps, Taste& taste,
                                                        const Progress& progress, std::optional<Vec3> viewer);

/// Returns what some of the project's cameras show of a scene, and its locked shots.
[[nodiscard]] std::vector<CoveringCamera> coverageBy(const List<BuiltCamera>& cameras, const Program& program,
                                                     const Sequence& sequence, const std::vector<SceneStep>& steps,
                                                     const Progress& progress);

} // namespace railwright
