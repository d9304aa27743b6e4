#pragma once

#include "core/scene/Obstacles.h"

#include <railwright/RigSettings.h>

namespace railwright {

struct Controls {
    double forward = 0; ///< From -1, backwards, to 1.
    double left = 0;    ///< From -1 to 1: which way it turns.
    bool running = false;
};

/// A subject on foot. It keeps to the floor, climbs steps, slides along walls and drops off ledges, but will not
/// step into a void. The ground plane is a floor where the level has none.
class Walker {
public:
    /// It starts on the floor under the pose.
    Walker(const runtime::SubjectPose& pose, const Obstacles& world);

    void step(const Obstacles& world, const Controls& controls, double seconds);

    /// Its yaw counts on past a whole turn.
    [[nodiscard]] const runtime::SubjectPose& pose() const { return m_pose; }

private:
    [[nodiscard]] double stepHeight() const { return m_pose.height * 0.28; }
    [[nodiscard]] std::optional<double> floorAt(const Obstacles& world, Vec3 feet) const;
    [[nodiscard]] std::optional<Vec3> clearOfWalls(const Obstacles& world, Vec3 feet) const;

    runtime::SubjectPose m_pose; ///< Its height trails the feet's, so that a step is climbed, not jumped.
    Vec3 m_feet;
    double m_speed = 0;
    double m_turning = 0;
    double m_falling = 0;
};

} // namespace railwright
