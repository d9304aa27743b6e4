#pragma once

#include "Impulse.h"
#include "ProjectWorld.h"
#include "Rig.h"
#include "Space.h"
#include "director/Blend.h"

#include <array>
#include <string_view>
#include <utility>
#include <vector>

namespace railwright::runtime {

/// A camera rig that follows a live subject, such as the player. The camera keeps its own clock.
class LiveCamera {
public:
    static constexpr std::size_t mostInGroup = 16;

    /// The rig and the subject's heights are in the project's space. The rig's rail and keys must outlive the camera.
    LiveCamera(const Rig& rig, const SubjectPose& subject, const Space& space, double startAspect)
        : aspect(startAspect), m_rig(rig), m_subject(subject), m_space(space) {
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

    /// Advances the camera by a frame that lasted `seconds`. `position` is the subject's feet. `group` holds the foot
    /// positions of other subjects to keep in frame, of which only the first `mostInGroup` are used.
    Frame step(Vec3 position, Vec3 forward, double seconds, const Vec3* group = nullptr, std::size_t groupSize = 0) {
        m_time += seconds;
        Frame frame = stepAt(m_time, position, forward, seconds, group, groupSize, false).frame;
        frame.rotation = m_impulses.shaken(frame.rotation, frame.position, m_time);
        return m_space.frameOut(frame);
    }

    /// Does the work of `step` for a director, which keeps the clock and wants the result in the project's space.
    AimedFrame stepAt(double time, Vec3 position, Vec3 forward, double seconds, const Vec3* group,
                      std::size_t groupSize, bool waiting) {
        m_subject.position = m_space.positionIn(position);
        m_subject.yaw = yawOf(unit(m_space.directionIn(forward)), m_subject.yaw);
        groupSize = std::min(groupSize, mostInGroup);
        for (std::size_t index = 0; index < groupSize; ++index)
            m_members[index] = {m_space.positionIn(group[index]), 0, m_subject.aimHeight, m_subject.height};
        const ProjectWorld converted(world, m_space);
        const Frame frame = runtime::step(m_rig, m_state,
                                          {time, aspect, m_subject, converted.orNull(), m_members.data(), groupSize,
                                           m_targetPoints.data(), std::exchange(m_look, {}), waiting},
                                          seconds);
        return {frame, m_state.target};
    }

private:
    Rig m_rig;
    SubjectPose m_subject;
    Space m_space;
    RigState m_state;
    std::vector<Vec3> m_targetPoints;
    std::array<SubjectPose, mostInGroup> m_members;
    LookInput m_look;
    Impulses m_impulses;
    double m_time = 0;
};

} // namespace railwright::runtime
