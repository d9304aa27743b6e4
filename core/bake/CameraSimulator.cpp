#include "core/bake/CameraSimulator.h"

namespace railwright {

namespace {

/// A moment of the project's stage, with one subject moved and with other obstacles.
class PosedStage final : public runtime::Stage {
public:
    PosedStage(const ProjectStage& project, const BuiltSubject& player, const runtime::SubjectPose& pose,
               const SceneSnapshot& obstacles)
        : m_project(project), m_player(player), m_pose(pose), m_obstacles(obstacles) {}

    [[nodiscard]] runtime::SubjectPose poseOf(runtime::SubjectId id) override {
        const BuiltSubject& subject = m_project.subject(id);
        return &subject == &m_player ? m_pose : subject.poseAt(0);
    }
    [[nodiscard]] std::size_t teleportsOf(runtime::SubjectId /*subject*/) override { return 0; }
    [[nodiscard]] runtime::LookInput lookAround(runtime::SubjectId /*subject*/, double /*seconds*/) override {
        return {};
    }
    [[nodiscard]] const runtime::World* worldAround(runtime::SubjectId /*subject*/) override { return &m_obstacles; }
    [[nodiscard]] const runtime::World* worldForBlends() override { return &m_obstacles; }

private:
    const ProjectStage& m_project;
    const BuiltSubject& m_player;
    const runtime::SubjectPose& m_pose;
    const SceneSnapshot& m_obstacles;
};

} // namespace

BakedFrame CameraSimulator::step(double clock, double railTime, double seconds) {
    m_stage.setTime(clock);
    const runtime::Frame& frame = m_camera.step(m_stage, railTime, seconds, m_built.aspect).frame;
    if (m_built.source->fadesOccluders())
        m_occluders.step(m_built.source->fade, m_camera, m_built.scenery->at(clock), seconds);
    return {frame, notesOf(m_built, m_camera, m_occluders)};
}

BakedFrame CameraSimulator::startOn(const BuiltSubject& player, const runtime::SubjectPose& pose, double railTime,
                                    const SceneSnapshot& obstacles) {
    PosedStage stage(m_stage, player, pose, obstacles);
    m_camera.restart();
    const runtime::Frame& frame = m_camera.step(stage, railTime, 0, m_built.aspect).frame;
    if (m_built.source->fadesOccluders())
        m_occluders.step(m_built.source->fade, m_camera, obstacles, 0);
    return {frame, notesOf(m_built, m_camera, m_occluders)};
}

} // namespace railwright
