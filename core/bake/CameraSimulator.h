#pragma once

#include "core/bake/Program.h"

namespace railwright {

/// Simulates one camera frame by frame. The simulator steps the camera's rig with the subjects and the level, and fades
/// the objects that block the view of the subject.
class CameraSimulator {
public:
    explicit CameraSimulator(BuiltCamera camera) : m_camera(std::move(camera)) {}

    /// Advances the camera by `seconds`, and returns the new frame. `clock` is the time of the subjects and the scene,
    /// and `railTime` is the time of the camera's own rail and keys, both in seconds. `waiting` is whether a director
    /// is showing other cameras.
    [[nodiscard]] BakedFrame step(double clock, double railTime, double seconds, bool waiting = false);

    /// Returns the frame of a camera that has just started, with `player` standing in a pose among some obstacles, and
    /// everyone else where they are at time 0.
    [[nodiscard]] BakedFrame startOn(const BuiltSubject& player, const runtime::SubjectPose& pose, double railTime,
                                     const SceneSnapshot& obstacles);

    /// Forgets all earlier frames.
    void restart();

    /// What the camera looked at in its last step.
    [[nodiscard]] std::optional<Vec3> target() const { return m_state.target; }

private:
    /// Completes `input` with the subjects, whose poses `poseOf` gives, and steps the rig.
    template <class PoseOf>
    [[nodiscard]] BakedFrame stepRig(runtime::RigInput input, const SceneSnapshot& scenery, double seconds,
                                     const PoseOf& poseOf);
    /// Whether a subject that the camera follows has jumped to a new rail or mark since the last step.
    [[nodiscard]] bool subjectHasJumped(double clock);
    void fadeOccluders(const SceneSnapshot& obstacles, Vec3 eye, const runtime::SubjectPose& subject, double seconds);

    BuiltCamera m_camera;
    runtime::RigState m_state;
    std::vector<runtime::SubjectPose> m_group;
    std::vector<Vec3> m_targetPoints;
    std::optional<std::size_t> m_movesMade; ///< By the subjects that the camera follows, as of the last step.
    std::vector<Faded> m_occluders;
};

} // namespace railwright
