#pragma once

#include "core/bake/Program.h"

#include <railwright/RunningCamera.h>

namespace railwright {

/// The project's subjects and level at a time, as the stage that the runtime's cameras run on. This is all that the
/// editor tells them, as a game would.
class ProjectStage : public runtime::Stage {
public:
    /// `blendScenery` is what a blend on the clear route avoids, and may be null.
    explicit ProjectStage(Shared<Scene> blendScenery = nullptr) : m_blendScenery(std::move(blendScenery)) {}

    /// Brings on a camera's subjects, and returns the camera ready to run. `camera` must outlive the result.
    [[nodiscard]] runtime::RunningCamera add(const BuiltCamera& camera);
    /// Brings on the subject who is played. That subject's look then turns every orbit camera, as it does in a game.
    runtime::SubjectId addPlayer(const Shared<BuiltSubject>& player);

    [[nodiscard]] std::size_t size() const { return m_members.size(); }
    [[nodiscard]] const BuiltSubject& subject(runtime::SubjectId id) const { return *m_members[id].subject; }

    void setTime(double time) { m_time = time; }

    [[nodiscard]] runtime::SubjectPose poseOf(runtime::SubjectId subject) override;
    [[nodiscard]] std::size_t teleportsOf(runtime::SubjectId subject) override;
    [[nodiscard]] runtime::LookInput lookAround(runtime::SubjectId subject, double seconds) override;
    [[nodiscard]] const runtime::World* worldAround(runtime::SubjectId subject) override;
    [[nodiscard]] const runtime::World* worldForBlends() override;

private:
    struct Member {
        Shared<BuiltSubject> subject;
        Shared<Scene> scenery; ///< This member and the next are what the subject's cameras collide with, if any does.
        Shared<Scene> solids;
    };

    runtime::SubjectId idOf(const Shared<BuiltSubject>& subject);

    std::vector<Member> m_members;
    std::optional<runtime::SubjectId> m_player;
    Shared<Scene> m_blendScenery;
    double m_time = 0;
    SceneSnapshot m_cameraWorld;
    SceneSnapshot m_blendWorld;
};

} // namespace railwright
