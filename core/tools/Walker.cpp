#include "core/tools/Walker.h"

#include "core/scene/Shapes.h"

namespace railwright {

namespace {

constexpr double walkingSpeed = 4;
constexpr double runningSpeed = 8;
constexpr double acceleration = 24;
constexpr double turnRate = 140;
constexpr double turnAcceleration = 900;
constexpr double climbingSpeed = 5;
constexpr double gravity = 14;

double approach(double value, double goal, double most) {
    return value + std::clamp(goal - value, -most, most);
}

} // namespace

Walker::Walker(const runtime::SubjectPose& pose, const Obstacles& world) : m_pose(pose), m_feet(pose.position) {
    m_pose.position.y = m_feet.y = floorAt(world, m_feet).value_or(m_feet.y);
}

std::optional<double> Walker::floorAt(const Obstacles& world, Vec3 feet) const {
    const Vec3 knee = feet + worldUp * stepHeight();
    if (const std::optional<double> floor = world.stage().floorBelow(knee))
        return floor;
    // Only from near the ground plane, or every edge of a raised level would be a fall to it.
    return world.stage().solids.empty() || m_feet.y < 3 * m_pose.height ? std::optional(0.0) : std::nullopt;
}

/// Its body is three spheres, from above a step's height to its head. They are only ever pushed sideways.
std::optional<Vec3> Walker::clearOfWalls(const Obstacles& world, Vec3 feet) const {
    const double radius = figureRadius(m_pose.height);
    for (int push = 0; push < 6; ++push) {
        const Vec3 before = feet;
        for (const double share : {0.0, 0.5, 1.0}) {
            const double height = std::lerp(stepHeight() + radius, m_pose.height - radius, share);
            const std::optional<runtime::Contact> contact = world.nearest(feet + worldUp * height, radius);
            if (!contact)
                continue;
            const Vec3 sideways = across(contact->normal, worldUp);
            if (length(sideways) < 0.3)
                return std::nullopt;
            feet += sideways * ((radius - contact->distance + 1e-4) / dot(sideways, sideways));
        }
        if (feet == before)
            return feet;
    }
    return std::nullopt;
}

void Walker::step(const Obstacles& world, const Controls& controls, double seconds) {
    m_turning = approach(m_turning, controls.left * turnRate, turnAcceleration * seconds);
    m_pose.yaw += m_turning * seconds;
    m_speed =
        approach(m_speed, controls.forward * (controls.running ? runningSpeed : walkingSpeed), acceleration * seconds);

    // In strides too short to carry it through a wall.
    const auto strides = static_cast<int>(std::ceil(std::abs(m_speed) * seconds / (figureRadius(m_pose.height) / 2)));
    for (int stride = 0; stride < strides; ++stride) {
        const std::optional<Vec3> next =
            clearOfWalls(world, m_feet + heading(m_pose.yaw) * (m_speed * seconds / strides));
        const std::optional<double> floor = next ? floorAt(world, *next) : std::nullopt;
        if (!next || !floor || *floor > next->y + stepHeight() + 0.02)
            break;
        m_feet = {next->x, *floor > next->y - stepHeight() && m_falling == 0 ? *floor : std::max(next->y, *floor),
                  next->z};
    }
    const double floor = std::min(floorAt(world, m_feet).value_or(m_feet.y), m_feet.y);
    m_falling = m_feet.y > floor + 1e-6 ? m_falling + gravity * seconds : 0;
    m_feet.y = std::max(floor, m_feet.y - m_falling * seconds);
    const double trail = std::abs(m_pose.position.y - m_feet.y);
    m_pose.position = {m_feet.x, approach(m_pose.position.y, m_feet.y, std::max(climbingSpeed, 12 * trail) * seconds),
                       m_feet.z};
}

} // namespace railwright
