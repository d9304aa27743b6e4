#include "core/tools/navigate/CharacterController.h"

namespace railwright {

namespace {

constexpr double walkingSpeed = 4;
constexpr double runningSpeed = 8;
constexpr double acceleration = 24;
constexpr double turnRate = 140;
constexpr double turnAcceleration = 900;
constexpr double climbingSpeed = 5;
constexpr double gravity = 14;
constexpr double jumpingSpeed = 5.5;
constexpr double facingRate = 600;

double approach(double value, double goal, double most) {
    return value + std::clamp(goal - value, -most, most);
}

} // namespace

CharacterController::CharacterController(const runtime::SubjectPose& pose, const SceneSnapshot& world)
    : m_pose(pose), m_feet(pose.position) {
    m_pose.position.y = m_feet.y = floorAt(world, m_feet).value_or(m_feet.y);
}

std::optional<double> CharacterController::floorAt(const SceneSnapshot& world, Vec3 feet) const {
    const Vec3 knee = feet + worldUp * stepHeight();
    if (const std::optional<double> floor = world.floorBelow(knee))
        return floor;
    // The ground plane counts only if the character is near it. Otherwise the character could fall to the plane from
    // every edge of a raised level.
    return m_feet.y < 3 * m_pose.height || world.models().empty() ? std::optional(0.0) : std::nullopt;
}

/// Pushes a position sideways out of any walls, or returns nothing if that fails. The character's body is three
/// spheres, from above the height of a step to the head.
std::optional<Vec3> CharacterController::clearOfWalls(const SceneSnapshot& world, Vec3 feet) const {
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

Vec3 CharacterController::steer(const Controls& controls, double seconds) {
    const double speed = controls.running ? runningSpeed : walkingSpeed;
    if (!controls.direction) {
        m_turning = approach(m_turning, controls.left * turnRate, turnAcceleration * seconds);
        m_pose.yaw += m_turning * seconds;
        m_speed = approach(m_speed, controls.forward * speed, acceleration * seconds);
        return m_velocity = heading(m_pose.yaw) * m_speed;
    }
    const Vec3 change = *controls.direction * speed - m_velocity;
    m_velocity += unit(change) * std::min(length(change), acceleration * seconds);
    m_pose.yaw += approach(0, std::remainder(yawOf(unit(*controls.direction), m_pose.yaw) - m_pose.yaw, 360),
                           facingRate * seconds);
    m_speed = dot(m_velocity, heading(m_pose.yaw));
    return m_velocity;
}

void CharacterController::fall(const SceneSnapshot& world, bool jumping, double seconds) {
    const double floor = std::min(floorAt(world, m_feet).value_or(m_feet.y), m_feet.y);
    if (m_feet.y > floor + 1e-6)
        m_falling += gravity * seconds;
    else
        m_falling = jumping ? -jumpingSpeed : 0;
    const double radius = figureRadius(m_pose.height);
    if (const Vec3 head = m_feet + worldUp * (m_pose.height - radius);
        m_falling < 0 && world.sweep(head, head - worldUp * (m_falling * seconds), 0.99 * radius))
        m_falling = 0;
    m_feet.y = std::max(floor, m_feet.y - m_falling * seconds);
}

void CharacterController::step(const SceneSnapshot& world, const Controls& controls, double seconds) {
    const Vec3 move = steer(controls, seconds) * seconds;
    // Move in strides that are too short to carry the character through a wall.
    const auto strides = static_cast<int>(std::ceil(length(move) / (figureRadius(m_pose.height) / 2)));
    for (int stride = 0; stride < strides; ++stride) {
        const std::optional<Vec3> next = clearOfWalls(world, m_feet + move / strides);
        const std::optional<double> floor = next ? floorAt(world, *next) : std::nullopt;
        if (!next || !floor || *floor > next->y + stepHeight() + 0.02)
            break;
        m_feet = {next->x, *floor > next->y - stepHeight() && m_falling == 0 ? *floor : std::max(next->y, *floor),
                  next->z};
    }
    fall(world, controls.jumping, seconds);
    const double trail = std::abs(m_pose.position.y - m_feet.y);
    m_pose.position = {
        m_feet.x,
        approach(m_pose.position.y, m_feet.y, std::max({climbingSpeed, 12 * trail, std::abs(m_falling)}) * seconds),
        m_feet.z};
}

} // namespace railwright
