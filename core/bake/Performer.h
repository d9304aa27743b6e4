#pragma once

#include "core/bake/Program.h"

namespace railwright {

/// One run of one camera: its rig, fed with its subjects and the level, and the fading of what is in its way.
class Performer {
public:
    explicit Performer(BuiltCamera camera) : m_camera(std::move(camera)) {}

    /// Subjects are where they are at `clock`, and the camera's own rail is `railTime` seconds in.
    [[nodiscard]] Moment step(double clock, double railTime, double seconds);

private:
    void fadeOccluders(Vec3 eye, const runtime::SubjectPose& subject, double seconds);

    BuiltCamera m_camera;
    runtime::RigState m_state;
    std::vector<runtime::SubjectPose> m_group;
    std::vector<Faded> m_occluders;
};

} // namespace railwright
