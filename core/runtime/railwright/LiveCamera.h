#pragma once

#include "Impulse.h"
#include "ProjectWorld.h"
#include "Rig.h"
#include "SetSetting.h"
#include "Space.h"

#include <string_view>
#include <utility>
#include <vector>

namespace railwright::runtime {

/// Puts a subject at a place that is given in the engine's space. A vertical `forward` leaves the yaw as it was.
inline void placeIn(SubjectPose& pose, const Space& space, Vec3 position, Vec3 forward) {
    pose.position = space.positionIn(position);
    pose.yaw = yawOf(unit(space.directionIn(forward)), pose.yaw);
}

/// A camera rig that follows a live subject, such as the player. The camera keeps its own clock.
class LiveCamera {
public:
    /// The rig and the heights of the subject and of each member of its group are in the project's space. The rig's
    /// rail and keys must outlive the camera.
    LiveCamera(const Rig& rig, const SubjectPose& subject, const Space& space, double startAspect,
               std::vector<SubjectPose> group = {})
        : aspect(startAspect), m_rig(rig), m_subject(subject), m_space(space), m_members(std::move(group)) {
        m_members.resize(m_members.size() + spareMembers, subject);
        for (std::size_t index = 0; rig.keys != nullptr && index < rig.keys->targets.size(); ++index)
            m_targetPoints.push_back(rig.keys->targets[index].point);
    }

    double aspect;
    const World* world = nullptr; ///< What the camera collides with, in the engine's space. Null turns collision off.

    /// Restarts the camera at time 0, at rest at its ideal position. Call this when the subject teleports.
    void reset() {
        m_state = {};
        m_impulses = {};
        m_time = 0;
    }

    /// Says where another subject's aim point now is, for an aim track that looks at that subject.
    void placeSubject(std::string_view name, Vec3 point) {
        for (std::size_t index = 0; index < m_targetPoints.size(); ++index)
            if (m_rig.keys->targets[index].subject == name)
                m_targetPoints[index] = m_space.positionIn(point);
    }

    /// Turns an orbit camera at its next step, by so many degrees to the left and upwards.
    void look(double yaw, double pitch) { m_look = {m_look.yaw + yaw, m_look.pitch + pitch}; }

    /// Jolts the camera from now. `strength` is in degrees, and the shake falls to nothing at `radius` from `position`.
    void shake(Vec3 position, double strength, double radius, double seconds) {
        m_impulses.add({m_space.positionIn(position), strength, radius / m_space.unit, seconds, m_time});
    }

    /// Changes a number such as "body.distance" from the next step on. SetSetting.h says what is refused.
    bool setSetting(std::string_view key, double value) { return runtime::setSetting(m_rig, key, value, m_space); }

    /// Advances the camera by a frame that lasted `seconds`. `position` is the subject's feet. `group` holds the feet
    /// of other subjects to keep in frame, in the order of the camera's `aim.group`. Any more have the subject's size,
    /// and the first step with more than 16 of those allocates room for them.
    Frame step(Vec3 position, Vec3 forward, double seconds, const Vec3* group = nullptr, std::size_t groupSize = 0) {
        m_time += seconds;
        placeIn(m_subject, m_space, position, forward);
        if (groupSize > m_members.size())
            m_members.resize(groupSize, m_subject);
        for (std::size_t index = 0; index < groupSize; ++index)
            m_members[index].position = m_space.positionIn(group[index]);
        const ProjectWorld converted(world, m_space);
        Frame frame = runtime::step(m_rig, m_state,
                                    {m_time, aspect, m_subject, converted.orNull(), m_members.data(), groupSize,
                                     m_targetPoints.data(), std::exchange(m_look, {})},
                                    seconds);
        frame.rotation = m_impulses.shaken(frame.rotation, frame.position, m_time);
        return m_space.frameOut(frame);
    }

private:
    /// The room that is made ahead for positions beyond those that the camera's group names.
    static constexpr std::size_t spareMembers = 16;

    Rig m_rig;
    SubjectPose m_subject;
    Space m_space;
    std::vector<SubjectPose> m_members;
    RigState m_state;
    std::vector<Vec3> m_targetPoints;
    LookInput m_look;
    Impulses m_impulses;
    double m_time = 0;
};

} // namespace railwright::runtime
