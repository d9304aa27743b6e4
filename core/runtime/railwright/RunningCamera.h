#pragma once

#include "CarryRig.h"
#include "Fading.h"
#include "Leaps.h"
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

/// What a director tells a camera about a frame.
struct Cueing {
    bool waiting = false;                ///< Whether the director is showing other cameras.
    std::optional<PlayerView> view = {}; ///< The view that the director's orbits share, once there is one.
    bool takesView = false; ///< Whether an orbit that is already running must drop its own view for that one.
};

/// A rig with its state, which takes its subjects from a stage and starts again when one of them teleports.
class RunningCamera {
public:
    /// The rig's rails and keys must outlive the camera. `remembers` is whether each frame depends on earlier ones.
    RunningCamera(const Rig& startRig, Watched watched, bool remembers)
        : rig(startRig), m_watched(std::move(watched)), m_remembers(remembers), m_group(m_watched.group.size()) {
        for (std::size_t index = 0; index < m_watched.targets.size(); ++index)
            m_targetPoints.push_back(rig.keys->targets[index].point);
        m_parameters.resize(rig.bindings != nullptr ? rig.bindings->size() : 0);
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

    /// Says that a subject has been carried somewhere, by a move of `metres`. A camera that follows it goes along
    /// unseen. Any other that depends on it cuts, if the move is long.
    void carry(SubjectId subject, const Carry& by, double metres) {
        if (m_watched.subject != subject)
            return;
        if (rig.follows())
            runtime::carry(rig, m_state, by);
        else if (rig.dependsOnSubject() && metres > LeapDetector::leastMetres)
            --m_teleports;
    }

    /// Advances the camera by a frame that lasted `seconds`. `clock` is the time on the camera's own clock.
    const AimedFrame& step(Stage& stage, double clock, double seconds, double aspect, const Cueing& cueing = {}) {
        // A camera that goes with its subject slows down with the world, and only its keys keep the screen's time.
        if (traitsOf(rig.body.type).has(BodyTrait::NeedsSubject)) {
            clock = hasOwnClock() ? clock : stage.worldTimeAt(clock);
            seconds = stage.worldSecondsOf(seconds);
        }
        const std::size_t teleports = countTeleports(stage);
        const bool teleported = std::exchange(m_teleports, teleports) != teleports && m_state.started;
        if (teleported)
            restart();
        m_latest.frame =
            runtime::step(rig, m_state, inputFrom(stage, clock, seconds, aspect, cueing), teleported ? 0 : seconds);
        m_latest.frame.cut = teleported || m_latest.frame.cut;
        m_latest.target = m_state.target;
        m_latest.showsView = rig.takesLook();
        return m_latest;
    }

    /// Fades what stands between `eye` and the camera's subject, after a step of the camera.
    void fade(Fading& fading, Stage& stage, Vec3 eye, double seconds, bool cut) const {
        const std::optional<SubjectId> own = m_watched.subject;
        fading.step(rig, m_state, own ? &m_subject : nullptr,
                    own && rig.fade.occluders ? stage.occludersOf(*own) : nullptr, eye, seconds, cut);
    }

    /// These functions describe the latest step.
    [[nodiscard]] const AimedFrame& latest() const { return m_latest; }
    [[nodiscard]] const RigState& state() const { return m_state; }
    [[nodiscard]] const SubjectPose& subject() const { return m_subject; }
    [[nodiscard]] std::optional<SubjectId> subjectId() const { return m_watched.subject; }
    [[nodiscard]] PlayerView view() const { return {m_state.view.yaw, m_state.view.pitch, m_state.tilt}; }

private:
    [[nodiscard]] std::size_t countTeleports(Stage& stage) const {
        std::size_t count = m_watched.subject && rig.dependsOnSubject() ? stage.teleportsOf(*m_watched.subject) : 0;
        for (const SubjectId member : m_watched.group)
            count += stage.teleportsOf(member);
        return count;
    }

    [[nodiscard]] RigInput inputFrom(Stage& stage, double clock, double seconds, double aspect, const Cueing& cueing) {
        RigInput input{clock, aspect,        {}, nullptr, m_group.data(), m_group.size(), m_targetPoints.data(),
                       {},    cueing.waiting};
        if (const std::optional<SubjectId> own = m_watched.subject) {
            input.subject = m_subject = stage.poseOf(*own);
            if (rig.collision.mode != CollisionMode::Off)
                input.world = stage.worldAround(*own);
            if (rig.takesLook()) {
                input.look = stage.lookAround(*own, seconds);
                input.lock = stage.lockOf(*own);
                input.view = cueing.takesView || !m_state.started ? cueing.view : std::nullopt;
            }
        }
        if (traitsOf(rig.body.type).has(BodyTrait::Converses)) {
            input.talk = stage.talk();
            input.world = input.talk != nullptr ? input.talk->world : nullptr;
        }
        for (std::size_t index = 0; index < m_parameters.size(); ++index)
            if (const Binding& binding = (*rig.bindings)[index]; binding.input == Binding::Input::Parameter)
                m_parameters[index] = stage.parameter(m_watched.subject, binding.name);
        input.parameters = m_parameters.data();
        input.options = stage.options();
        for (std::size_t index = 0; index < m_group.size(); ++index)
            m_group[index] = stage.poseOf(m_watched.group[index]);
        for (std::size_t index = 0; index < m_targetPoints.size(); ++index)
            if (const std::optional<SubjectId> target = m_watched.targets[index])
                m_targetPoints[index] = aimPoint(stage.poseOf(*target));
        return input;
    }

    Watched m_watched;
    bool m_remembers;
    std::size_t m_teleports = 0; ///< By the subjects that the camera follows, as of the latest step.
    SubjectPose m_subject;
    std::vector<SubjectPose> m_group;
    std::vector<Vec3> m_targetPoints;
    std::vector<double> m_parameters;
    AimedFrame m_latest;
    RigState m_state;
};

} // namespace railwright::runtime
