#pragma once

#include "core/bake/Capsule.h"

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

/// Moves a subject on foot. The character stays on the floor, climbs steps, jumps, slides along walls, rides lifts
/// and falls off edges. The ground plane is a floor only for a character that starts with nothing else under it.
class CharacterController {
public:
    static constexpr double secondsToTopSpeed = 1.0 / 3;
    /// The metres after which a fall with nothing under it counts as endless.
    static constexpr double longestFall = 60;

    /// Starts the character on the floor under `pose`.
    CharacterController(const runtime::SubjectPose& pose, const SceneSnapshot& world,
                        const Movement& startMovement = {});

    /// Whether the character has fallen so far that it will never land, or has been crushed by something that moves.
    [[nodiscard]] bool isLost() const;

    Movement movement; ///< It may be changed between steps.

    void step(const SceneSnapshot& world, const Controls& controls, double seconds);

    /// The character's pose. The yaw is not wrapped, so it keeps counting past a whole turn.
    [[nodiscard]] const runtime::SubjectPose& pose() const { return m_pose; }
    /// Where the character really is. The pose follows this smoothly up a step.
    [[nodiscard]] Vec3 feet() const { return m_feet; }
    [[nodiscard]] Vec3 velocity() const { return m_velocity; }
    [[nodiscard]] bool stands() const { return m_stands; }
    [[nodiscard]] bool rises() const { return m_falling < 0; }
    /// Whether the character stands on something that a clip moves.
    [[nodiscard]] bool rides() const { return m_support.has_value(); }

private:
    /// A triangle of a moving floor, with its corners as they were in the latest step.
    struct Support {
        Ref owner;
        std::size_t triangle = 0;
        Triangle corners;
    };

    [[nodiscard]] Capsule capsule() const { return {movement, m_pose.height}; }
    /// How far the floor has carried the character since the latest step.
    [[nodiscard]] Vec3 carriedBy(const SceneSnapshot& world) const;
    void findSupport(const SceneSnapshot& world);
    /// Turns the character and changes its speed. Returns its velocity over the ground.
    [[nodiscard]] Vec3 steer(const Controls& controls, double seconds);
    /// Makes a move that is too short to pass through a wall, and slides along any. Returns false if it is blocked.
    bool stride(const SceneSnapshot& world, Vec3 move);
    void fall(const SceneSnapshot& world, bool jumping, double seconds);
    [[nodiscard]] std::optional<double> floorAt(const SceneSnapshot& world, Vec3 feet) const;

    /// The pose's vertical position lags behind `m_feet`, so that the character climbs a step smoothly.
    runtime::SubjectPose m_pose;
    Vec3 m_feet;
    double m_speed = 0;
    Vec3 m_velocity; ///< Used in place of `m_speed` while the controls give a direction.
    double m_turning = 0;
    double m_falling = 0;
    int m_jumps = 0;          ///< How many the character has used since it last stood.
    double m_squeezedFor = 0; ///< In seconds.
    bool m_stands = true;
    std::optional<Support> m_support;
    bool m_hasGroundPlane = false;
    double m_lastFloor = 0; ///< The height of the latest floor that was under the character.
};

} // namespace railwright
