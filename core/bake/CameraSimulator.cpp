#include "core/bake/CameraSimulator.h"

namespace railwright {

namespace {

/// A moment of the project's stage, with one subject moved and with other obstacles.
class PosedStage final : public runtime::Stage {
public:
    PosedStage(ProjectStage& project, const BuiltSubject& player, const runtime::SubjectPose& pose,
               const ParameterValue& parameter, const SceneSnapshot& obstacles)
        : m_project(project), m_player(player), m_pose(pose), m_parameter(parameter), m_obstacles(obstacles) {}

    [[nodiscard]] runtime::SubjectPose poseOf(runtime::SubjectId id) override {
        const BuiltSubject& subject = m_project.subject(id);
        return &subject == &m_player ? m_pose : subject.poseAt(0);
    }
    [[nodiscard]] std::size_t teleportsOf(runtime::SubjectId /*subject*/) override { return 0; }
    [[nodiscard]] runtime::LookInput lookAround(runtime::SubjectId /*subject*/, double /*seconds*/) override {
        return {};
    }
    [[nodiscard]] double parameter(std::optional<runtime::SubjectId> /*subject*/, std::string_view name) override {
        return name == m_parameter.name ? m_parameter.value : 0;
    }
    [[nodiscard]] const runtime::World* occludersOf(runtime::SubjectId /*subject*/) override {
        return m_project.occludersAmong(m_obstacles);
    }

    [[nodiscard]] const runtime::World* worldAround(runtime::SubjectId /*subject*/) override { return &m_obstacles; }
    [[nodiscard]] const runtime::World* worldForBlends() override { return &m_obstacles; }

private:
    ProjectStage& m_project;
    const BuiltSubject& m_player;
    const runtime::SubjectPose& m_pose;
    const ParameterValue& m_parameter;
    const SceneSnapshot& m_obstacles;
};

} // namespace

BakedFrame CameraSimulator::step(double clock, double railTime, double seconds) {
    m_stage.setTime(clock, seconds);
    const runtime::Frame& frame = m_camera.step(m_stage, railTime, seconds, m_built.aspect).frame;
    m_camera.fade(m_fading, m_stage, frame.position, seconds, frame.cut);
    return {frame, notesOf(m_built, m_camera, m_fading, m_stage)};
}

BakedFrame CameraSimulator::startOn(const BuiltSubject& player, const runtime::SubjectPose& pose, const CameraCue& cue,
                                    const SceneSnapshot& obstacles) {
    PosedStage stage(m_stage, player, pose, cue.parameter, obstacles);
    m_camera.restart();
    runtime::Cueing cueing;
    if (cue.pitch)
        cueing.view = runtime::PlayerView{pose.yaw, *cue.pitch, {}};
    const runtime::Frame& frame = m_camera.step(stage, cue.clock, 0, m_built.aspect, cueing).frame;
    m_camera.fade(m_fading, stage, frame.position, 0, true);
    return {frame, notesOf(m_built, m_camera, m_fading, m_stage)};
}

} // namespace railwright
