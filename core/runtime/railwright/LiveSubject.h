#pragma once

#include "GameSpace.h"
#include "Leaps.h"
#include "SubjectPose.h"

#include <optional>
#include <utility>

namespace railwright::runtime {

/// What a game has said about one subject, kept in the project's space. Whatever is not finite is left as it was.
class LiveSubject {
public:
    explicit LiveSubject(const SubjectPose& start) : pose(start) {}

    SubjectPose pose;
    std::size_t teleports = 0;

    /// The arguments of this function and the next are in the game's space. A vertical `forward` leaves the yaw.
    /// Cameras that had to start without a whole pose start again when there is one.
    void place(const GameSpace& space, Vec3 position, Vec3 forward) {
        if (!m_wasWhole) {
            m_wasWhole = isFinite(position) && isFinite(forward);
            teleports += std::exchange(m_wasPlaced, true) && m_wasWhole ? 1 : 0;
        }
        if (isFinite(position))
            pose.position = space.positionIn(position);
        if (isFinite(forward)) {
            pose.forward = unit(space.directionIn(forward), pose.forward);
            pose.yaw = yawOf(pose.forward, pose.yaw);
        }
    }

    void placeAim(const GameSpace& space, Vec3 point) {
        if (isFinite(point))
            m_bone = space.positionIn(point);
    }

    /// Takes in all that has been said for a frame that lasted `seconds`, and counts a leap as a teleport.
    void settle(double seconds) {
        if (const std::optional<Vec3> bone = std::exchange(m_bone, std::nullopt))
            pose.aimAtBone(*bone - pose.position);
        teleports += m_leaps.hasLeapt(pose.position, seconds) ? 1 : 0;
    }

    void carry(const Carry& by) {
        pose.position = by.of(pose.position);
        pose.forward = by.rotation * pose.forward;
        pose.yaw += by.yaw;
        m_leaps.carry(by);
    }

private:
    LeapDetector m_leaps;
    std::optional<Vec3> m_bone;
    bool m_wasPlaced = false;
    bool m_wasWhole = false; ///< Whether any place so far was finite throughout.
};

} // namespace railwright::runtime
