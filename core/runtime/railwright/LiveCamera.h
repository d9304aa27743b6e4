#pragma once

#include "CarryRig.h"
#include "LiveBase.h"
#include "Rig.h"
#include "SetSetting.h"

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace railwright::runtime {

/// A camera rig that follows a live subject, such as the player. The camera keeps its own clock.
class LiveCamera : public LiveBase {
public:
    /// The rig and the heights of the subject and of each member of its group are in the project's space. The rig's
    /// rail, keys and bindings must outlive the camera.
    LiveCamera(const Rig& rig, const SubjectPose& subject, const Space& space, double startAspect,
               std::vector<SubjectPose> group = {}, std::string subjectName = {})
        : LiveBase(space, startAspect), m_rig(rig), m_subject(subject), m_subjectName(std::move(subjectName)),
          m_members(std::move(group)) {
        m_members.resize(m_members.size() + spareMembers, subject);
        for (std::size_t index = 0; rig.keys != nullptr && index < rig.keys->targets.size(); ++index)
            m_targetPoints.push_back(rig.keys->targets[index].point);
        addParametersOf(rig);
    }

    /// Restarts the camera at time 0, at rest at its ideal position, on a frame with `cut`.
    void reset() {
        restart();
        m_setView.reset();
        m_impulses = {};
        m_time = 0;
    }

    /// Says that the subject has been moved by `offset` and turned `yaw` degrees to the left, within a level that stays
    /// where it is, as by a portal or a turning platform. A camera that follows it goes along, so nothing shows.
    void carry(Vec3 offset, double yaw = 0) {
        const std::optional<Carry> by = m_rig.follows() ? carryOf(offset, yaw) : std::nullopt;
        if (!by)
            return;
        m_subject.carry(*by);
        runtime::carry(m_rig, m_state, *by);
    }

    /// The way that an orbit is looking.
    [[nodiscard]] PlayerView view() const {
        const PlayerView own = m_setView.value_or(PlayerView{m_state.view.yaw, m_state.view.pitch});
        return {std::remainder(own.yaw + m_space.shift.yaw, 360), own.pitch};
    }

    void setView(double yaw, double pitch) {
        if (!std::isfinite(yaw + pitch))
            return;
        m_setView = {yaw - m_space.shift.yaw, pitch, m_state.tilt};
        m_look = {};
    }

    /// Locks an orbit on to a subject whose aim point is given to `placeSubject`.
    void lockOn(std::string_view name) {
        m_lockedName = name;
        m_lockedPoint.reset();
    }

    /// Lets go, and leaves the view where it is.
    void lockOn(std::nullptr_t) { lockOn(std::string_view()); }
    void lockOn(const char* name) { lockOn(std::string_view(name)); }

    /// Says where another subject's aim point now is, for an aim track or a lock.
    void placeSubject(std::string_view name, Vec3 point) {
        if (!isFinite(point))
            return;
        auto placed = m_placed.find(name);
        if (placed == m_placed.end())
            placed = m_placed.emplace(name, Vec3()).first;
        placed->second = m_space.positionIn(point);
        for (std::size_t index = 0; index < m_targetPoints.size(); ++index)
            if (m_rig.keys->targets[index].subject == name)
                m_targetPoints[index] = placed->second;
    }

    /// Says where the subject's aim bone is in the next step. The camera keeps that offset from the feet until it is
    /// given another.
    void placeAim(Vec3 point) { m_subject.placeAim(m_space, point); }

    /// Changes a number such as "body.distance" from the next step on. SetSetting.h says what is refused.
    bool setSetting(std::string_view key, double value) {
        return runtime::setSetting(m_rig, key, value, m_space.exported);
    }

    /// Advances the camera by a frame that lasted `seconds`. `position` is the subject's feet. `group` holds the feet
    /// of other subjects to keep in frame, in the order of the camera's `aim.group`. Any more have the subject's size,
    /// and the first step with more than 16 of those allocates room for them.
    LiveFrame step(Vec3 position, Vec3 forward, double seconds, const Vec3* group = nullptr,
                   std::size_t groupSize = 0) {
        seconds = begin(m_subject, position, forward, seconds);
        m_subject.settle(seconds);
        if (std::exchange(m_subject.teleports, 0) > 0 && m_rig.dependsOnSubject())
            restart();
        if (groupSize > m_members.size())
            m_members.resize(groupSize, m_subject.pose);
        for (std::size_t index = 0; index < groupSize; ++index)
            if (isFinite(group[index]))
                m_members[index].position = m_space.positionIn(group[index]);
        for (std::size_t index = 0; m_rig.bindings != nullptr && index < m_rig.bindings->size(); ++index)
            m_inputs[index] = parameter((*m_rig.bindings)[index].name);

        const ProjectWorld converted(world, m_space);
        Frame frame = runtime::step(m_rig, m_state,
                                    {m_time, m_aspect, m_subject.pose, converted.orNull(), m_members.data(), groupSize,
                                     m_targetPoints.data(), m_look, false, std::exchange(m_setView, std::nullopt),
                                     lock(), m_inputs.data(), options()},
                                    seconds);
        frame.cut = std::exchange(m_cuts, false) || frame.cut;
        m_fading.step(m_rig, m_state, m_rig.hasSubject ? &m_subject.pose : nullptr,
                      m_rig.hasSubject && m_rig.fade.occluders ? converted.orNull() : nullptr, frame.position, seconds,
                      frame.cut);
        listFaded(m_fading, m_subjectName);
        return finish(frame, m_subject.pose);
    }

private:
    /// The room that is made ahead for positions beyond those that the camera's group names.
    static constexpr std::size_t spareMembers = 16;

    void restart() {
        m_cuts = m_cuts || m_state.started;
        m_state = {};
    }

    [[nodiscard]] std::optional<Vec3> lock() const {
        const auto placed = m_lockedName.empty() ? m_placed.end() : m_placed.find(m_lockedName);
        return placed != m_placed.end() ? placed->second : m_lockedPoint;
    }

    Rig m_rig;
    LiveSubject m_subject;
    std::string m_subjectName;
    std::vector<SubjectPose> m_members;
    RigState m_state;
    Fading m_fading;
    std::vector<Vec3> m_targetPoints;
    std::map<std::string, Vec3, std::less<>> m_placed;
    std::array<double, Binding::mostInCamera> m_inputs{};
    std::optional<PlayerView> m_setView;
    bool m_cuts = false;
};

} // namespace railwright::runtime
