#pragma once

#include "core/bake/Program.h"

#include <railwright/RunningCamera.h>

namespace railwright {

/// The project's subjects and level at a time, as the stage that the runtime's cameras run on. This is all that the
/// editor tells them, as a game would.
class ProjectStage : public runtime::Stage {
public:
    /// `blendScenery` is what a blend on the clear route avoids, and may be null.
    explicit ProjectStage(Shared<Scene> blendScenery = nullptr, WorldClock clock = {})
        : m_blendScenery(std::move(blendScenery)), m_clock(std::move(clock)) {}

    /// Brings on a camera's subjects, and returns the camera ready to run. `camera` must outlive the result.
    [[nodiscard]] runtime::RunningCamera add(const BuiltCamera& camera);
    /// Brings on the subject who is played. That subject's look then turns every orbit camera, as it does in a game.
    runtime::SubjectId addPlayer(const Shared<BuiltSubject>& player);

    [[nodiscard]] std::size_t size() const { return m_members.size(); }
    [[nodiscard]] const BuiltSubject& subject(runtime::SubjectId id) const { return *m_members[id].subject; }

    /// Moves the stage on to a time, which is `seconds` after the last.
    void setTime(double time, double seconds);

    /// The object that this stage has given an id to, as an occluder.
    [[nodiscard]] const Faded& occluder(std::uint64_t id) const { return m_occluders.seen[id]; }

    /// Returns some obstacles as a world of occluders, which lasts until the next such call.
    [[nodiscard]] const runtime::World* occludersAmong(SceneSnapshot obstacles);

    [[nodiscard]] const WorldClock& clock() const { return m_clock; }
    [[nodiscard]] double worldTimeAt(double time) override { return m_clock.worldAt(time); }
    [[nodiscard]] double worldSecondsOf(double seconds) override {
        return m_clock.isScaled() ? m_clock.worldAt(m_time) - m_clock.worldAt(m_time - seconds) : seconds;
    }

    [[nodiscard]] runtime::SubjectPose poseOf(runtime::SubjectId subject) override;
    [[nodiscard]] std::size_t teleportsOf(runtime::SubjectId subject) override;
    [[nodiscard]] runtime::LookInput lookAround(runtime::SubjectId subject, double seconds) override;
    [[nodiscard]] std::optional<Vec3> lockOf(runtime::SubjectId subject) override;
    [[nodiscard]] const runtime::Talk* talk() override;
    [[nodiscard]] double parameter(std::optional<runtime::SubjectId> subject, std::string_view name) override;
    [[nodiscard]] const runtime::World* occludersOf(runtime::SubjectId subject) override;
    [[nodiscard]] const runtime::World* worldAround(runtime::SubjectId subject) override;
    [[nodiscard]] const runtime::World* worldForBlends() override;

private:
    struct Member {
        Shared<BuiltSubject> subject;
        Shared<Scene>
            scenery; ///< This member and the next are what the subject's cameras collide with or fade, if any does.
        Shared<Scene> solids;
        bool tilts = false;                       ///< Whether a camera tilts with the subject.
        std::optional<runtime::SubjectPose> pose; ///< At the stage's time, once a camera has asked for it.
        runtime::LeapDetector leaps;
        std::size_t leapCount = 0;
    };

    /// A world that numbers each occluder as it is first seen.
    struct Occluders : runtime::World {
        SceneSnapshot obstacles;
        mutable std::vector<Faded> seen;

        [[nodiscard]] std::optional<runtime::Contact> sweep(Vec3 from, Vec3 to, double radius) const override {
            return obstacles.sweep(from, to, radius);
        }

        void occluders(Vec3 from, Vec3 to, runtime::OccluderList& found) const override;
    };

    /// All the conversation cameras on one stage film the same conversation.
    struct Conversation {
        TalkScript script;
        Shared<Scene> scenery;
        std::vector<std::pair<runtime::SubjectId, runtime::Head>> members; ///< Empty until the first frame.
        SceneSnapshot world;
        runtime::Talk talk;
    };

    runtime::SubjectId idOf(const Shared<BuiltSubject>& subject);

    std::vector<Member> m_members;
    std::optional<runtime::SubjectId> m_player;
    Conversation m_conversation;
    Shared<Scene> m_blendScenery;
    WorldClock m_clock;
    double m_time = 0;
    double m_seconds = 0;
    Occluders m_occluders;
    SceneSnapshot m_cameraWorld;
    SceneSnapshot m_blendWorld;
};

} // namespace railwright
