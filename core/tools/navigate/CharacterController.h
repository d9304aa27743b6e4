#pragma once

#include "core/scene/SceneSnapshot.h"

#include "core/document/Subject.h"
#include "core/scene/Shapes.h"
#include <railwright/RigSettings.h>

namespace railwright {

/// The player's input to a `CharacterController`.
struct Controls {
    double forward = 0; ///< From -1 (backwards) to 1 (forwards).
    double left = 0;    ///< From -1 (turn right) to 1 (turn left).
    bool running = false;
    bool jumping = false;
    /// If set, the character goes this way, at up to full speed for a length of 1, and `forward` and `left` do nothing.
    std::optional<Vec3> direction;
};

/// Moves a subject on foot. The character stays on the floor, climbs steps, jumps, slides along walls and falls off
/// edges. The ground plane is a floor only for a character that starts with nothing else under it.
class CharacterController {
public:
    /// Starts the character on the floor under `pose`.
    CharacterController(const runtime::SubjectPose& pose, const SceneSnapshot& world,
                        const Movement& startMovement = {});

    /// Whether the character has fallen so far, with nothing under it, that it will never land.
    [[nodiscard]] bool isLost() const;

    Movement movement; ///< It may be changed between steps.

    void step(const SceneSnapshot& world, const Controls& controls, double seconds);

    /// The character's pose. The yaw is not wrapped, so it keeps counting past a whole turn.
    [[nodiscard]] const runtime::SubjectPose& pose() const { return m_pose; }

private:
    [[nodiscard]] double stepHeight() const { return movement.stepFor(m_pose.height); }
    [[nodiscard]] double radius() const { return movement.radiusFor(m_pose.height); }
    /// Turns the character and changes its speed. Returns its velocity over the ground.
    [[nodiscard]] Vec3 steer(const Controls& controls, double seconds);
    void fall(const SceneSnapshot& world, bool jumping, double seconds);
    [[nodiscard]] std::optional<double> floorAt(const SceneSnapshot& world, Vec3 feet) const;
    [[nodiscard]] std::optional<Vec3> clearOfWalls(const SceneSnapshot& world, Vec3 feet) const;

    /// The pose's vertical position lags behind `m_feet`, so that the character climbs a step smoothly.
    runtime::SubjectPose m_pose;
    Vec3 m_feet;
    double m_speed = 0;
    Vec3 m_velocity; ///< Used in place of `m_speed` while the controls give a direction.
    double m_turning = 0;
    double m_falling = 0;
    int m_jumps = 0; ///< How many the character has used since it last stood.
    bool m_hasGroundPlane = false;
    double m_lastFloor = 0; ///< The height of the latest floor that was under the character.
};

} // namespace railwright
