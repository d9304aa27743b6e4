#pragma once

#include "Rig.h"
#include "Stage.h"
#include "director/Blend.h"

#include <optional>
#include <utility>
#include <vector>

namespace railwright::runtime {

/// Which of a stage's subjects a camera watches.
struct Watched {
    std::optional<SubjectId> subject;
    std::vector<SubjectId> group;
    std::vector<std::optional<SubjectId>> targets; ///< For each entry of the aim track, its subject if it has one.
};

/// A rig with its state, which takes its subjects from a stage and starts again when one of them teleports.
class RunningCamera {
public:
    /// The rig's rails and keys must outlive the camera. `remembers` is whether each frame depends on earlier ones.
    RunningCamera(const Rig& startRig, Watched watched, bool remembers)
        : rig(startRig), m_watched(std::move(watched)), m_remembers(remembers), m_group(m_watched.group.size()) {
        for (std::size_t index = 0; index < m_watched.targets.size(); ++index)
            m_targetPoints.push_back(rig.keys->targets[index].point);
    }

    Rig rig; ///< The settings may be changed between steps.

    /// Whether the camera must run while it waits, so as to be settled when it takes over.
    [[nodiscard]] bool remembers() const { return m_remembers; }
    /// Whether the camera's clock starts again each time that it is put on screen.
    [[nodiscard]] bool hasOwnClock() const {
        return (rig.keys != nullptr && !rig.keys->empty()) || traitsOf(rig.body.type).has(BodyTrait::RidesByTime);
    }

    /// Has the next step forget all earlier frames.
    void restart() { m_state = {}; }

    /// Advances the camera by a frame that lasted `seconds`. `clock` is the time on the camera's own clock, and
    /// `waiting` is whether a director is showing other cameras.
    const AimedFrame& step(Stage& stage, double clock, double seconds, double aspect, bool waiting = false) {
        const std::size_t teleports = countTeleports(stage);
        const bool teleported = std::exchange(m_teleports, teleports) != teleports && m_state.started;
        if (teleported)
            restart();
        m_fresh = !m_state.started;
        m_latest.frame =
            runtime::step(rig, m_state, inputFrom(stage, clock, seconds, aspect, waiting), teleported ? 0 : seconds);
        m_latest.frame.cut = teleported;
        m_latest.target = m_state.target;
        return m_latest;
    }

    /// These functions describe the latest step.
    [[nodiscard]] const AimedFrame& latest() const { return m_latest; }
    [[nodiscard]] const RigState& state() const { return m_state; }
    [[nodiscard]] const SubjectPose& subject() const { return m_subject; }
    [[nodiscard]] bool startedAfresh() const { return m_fresh; }

private:
    /// Whether the camera's pose depends on its subject. A camera may also have a subject only to focus on.
    [[nodiscard]] bool followsSubject() const {
        return traitsOf(rig.body.type).has(BodyTrait::NeedsSubject) || rig.aim.type == AimType::Subject ||
               rig.lens.sizeDistance > 0 || rig.collision.mode != CollisionMode::Off;
    }

    [[nodiscard]] std::size_t countTeleports(Stage& stage) const {
        std::size_t count = m_watched.subject && followsSubject() ? stage.teleportsOf(*m_watched.subject) : 0;
        for (const SubjectId member : m_watched.group)
            count += stage.teleportsOf(member);
        return count;
    }

    [[nodiscard]] RigInput inputFrom(Stage& stage, double clock, double seconds, double aspect, bool waiting) {
        const World* world = nullptr;
        LookInput look;
        if (const std::optional<SubjectId> own = m_watched.subject) {
            m_subject = stage.poseOf(*own);
            if (rig.collision.mode != CollisionMode::Off)
                world = stage.worldAround(*own);
            if (traitsOf(rig.body.type).has(BodyTrait::TakesLook))
                look = stage.lookAround(*own, seconds);
        }
        for (std::size_t index = 0; index < m_group.size(); ++index)
            m_group[index] = stage.poseOf(m_watched.group[index]);
        for (std::size_t index = 0; index < m_targetPoints.size(); ++index)
            if (const std::optional<SubjectId> target = m_watched.targets[index])
                m_targetPoints[index] = aimPoint(stage.poseOf(*target));
        return {clock, aspect, m_subject, world, m_group.data(), m_group.size(), m_targetPoints.data(), look, waiting};
    }

    Watched m_watched;
    bool m_remembers;
    bool m_fresh = true;
    std::size_t m_teleports = 0; ///< By the subjects that the camera follows, as of the latest step.
    SubjectPose m_subject;
    std::vector<SubjectPose> m_group;
    std::vector<Vec3> m_targetPoints;
    AimedFrame m_latest;
    RigState m_state;
};

} // namespace railwright::runtime
