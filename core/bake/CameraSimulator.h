#pragma once

#include "core/bake/CameraNotes.h"
#include "core/bake/ProjectStage.h"

namespace railwright {

/// What the player and the game have done to a camera that is judged at rest.
struct CameraCue {
    double clock = 0;            ///< Seconds on the camera's own clock.
    std::optional<double> pitch; ///< That of an orbit's view, unless it is the usual one.
    ParameterValue parameter;
};

/// Runs one camera on the project's stage, by a clock that the caller keeps.
class CameraSimulator {
public:
    explicit CameraSimulator(BuiltCamera camera) : m_built(std::move(camera)), m_camera(m_stage.add(m_built)) {}

    /// Advances the camera by `seconds`, and returns the new frame. `clock` is the time of the subjects and the scene,
    /// and `railTime` is the time of the camera's own rail and keys, both in seconds.
    [[nodiscard]] BakedFrame step(double clock, double railTime, double seconds);

    /// Returns the frame of a camera that has just started, with `player` standing in a pose among some obstacles, and
    /// everyone else where they are at time 0.
    [[nodiscard]] BakedFrame startOn(const BuiltSubject& player, const runtime::SubjectPose& pose, const CameraCue& cue,
                                     const SceneSnapshot& obstacles);

private:
    BuiltCamera m_built;
    ProjectStage m_stage;
    runtime::RunningCamera m_camera;
    runtime::Fading m_fading;
};

} // namespace railwright
