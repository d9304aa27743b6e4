#pragma once

#include "core/bake/CameraSimulator.h"
#include "core/survey/Playtest.h"
#include "core/survey/Routes.h"

namespace railwright {

/// How a player stands in a cell, and what the game has done meanwhile.
struct Posture {
    double yaw = 0;
    bool jumps = false; ///< Whether the player is at the top of a jump.
    CameraCue cue;
    std::string aspect;
};

/// A fault that a camera has in one cell, as judged from the camera at rest. Play has yet to confirm it.
struct Suspect {
    CellIndex cell = 0;
    Rule rule = Rule::Clipping;
    std::uint32_t posture = 0; ///< An index into the camera's postures.
    std::string object;        ///< As a `Cause` has it.
};

/// What one camera shows at rest.
struct Verdicts {
    std::vector<Posture> postures; ///< Every posture that can matter to the camera.
    std::vector<CellIndex> judged; ///< In order.
    std::vector<Suspect> suspects; ///< In order of their cells.
};

/// The seconds for which a camera's own clock is worth playing.
[[nodiscard]] inline double clockOf(const BuiltCamera& camera) {
    constexpr double longest = 120;
    return std::min(camera.take->duration(), longest);
}

/// The values of parameters that are worth trying on a camera: none, and those at the ends of each binding's inputs and
/// of its values.
[[nodiscard]] std::vector<ParameterValue> parametersOf(const Camera& camera);

/// Judges one of a director's cameras in some cells, which must be in order. `earlier` may be null, and is otherwise
/// for the same camera and floor.
[[nodiscard]] Verdicts judgeAtRest(const Playtest& playtest, runtime::CameraId camera, const WalkableArea& floor,
                                   std::vector<CellIndex> cells, const Verdicts* earlier, const Progress& progress);

/// Returns play that arrives somewhere, takes a posture, and holds it for long enough that a fault would count.
[[nodiscard]] Replay replayOf(const Posture& posture, const Routes& routes, Routes::Index arrival,
                              const Playtest& playtest);

/// Play at a border, or under one, that may show a flicker or flipped controls.
struct SuspectChange {
    Cause cause;
    Routes::Crossing crossing;
    std::vector<Vec3>
        ending; ///< Where to walk on to from the crossing's first arrival. With none, the player jumps there.
};

[[nodiscard]] std::vector<SuspectChange> suspectsAtChanges(const Playtest& playtest, const WalkableArea& floor,
                                                           const Routes& routes);

[[nodiscard]] Replay replayOf(const SuspectChange& suspect, const Routes& routes, const Playtest& playtest);

} // namespace railwright
