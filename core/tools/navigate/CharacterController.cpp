#include "core/tools/navigate/CharacterController.h"

namespace railwright {

namespace {

constexpr double secondsToTopSpeed = 1.0 / 3;
constexpr double turnRate = 140;
constexpr double turnAcceleration = 900;
constexpr double climbingSpeed = 5;
constexpr double longestFall = 60;
constexpr double facingRate = 600;

double approach(double value, double goal, double most) {
    return value + std::clamp(goal - value, -most, most);
}

} // namespace

CharacterController::CharacterController(const runtime::SubjectPose& pose, const SceneSnapshot& world,
                                         const Movement& startMovement)
    : movement(startMovement), m_pose(pose), m_feet(pose.position) {
    m_hasGroundPlane = !floorAt(world, m_feet);
    m_pose.position.y = m_feet.y = m_lastFloor = floorAt(world, m_feet).value_or(0);
}

bool CharacterController::isLost() const {
    return m_feet.y < m_lastFloor - longestFall;
}

std::optional<double> CharacterController::floorAt(const SceneSnapshot& world, Vec3 feet) const {
    const std::optional<double> floor = world.floorBelow(feet + worldUp * stepHeight());
    return floor || !m_hasGroundPlane ? floor : 0.0;
}

/// Pushes a position sideways out of any walls, or returns nothing if that fails. The character's body is three
/// spheres, from above the height of a step to the head.
std::optional<Vec3> CharacterController::clearOfWalls(const SceneSnapshot& world, Vec3 feet) const {
    const double radius = this->radius();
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
    const double speed = movement.speed * (controls.running ? 1 : 0.5);
    const double acceleration = movement.speed / secondsToTopSpeed;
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
    const std::optional<double> below = floorAt(world, m_feet);
    m_lastFloor = below.value_or(m_lastFloor);
    const double floor = std::min(below.value_or(-infinity), m_feet.y);
    const bool stands = m_feet.y <= floor + 1e-6;
    m_jumps = stands ? 0 : std::max(m_jumps, 1); // Walking off an edge uses up the jump from the ground.
    if (jumping && movement.jumpHeight > 0 && m_jumps < movement.jumps) {
        ++m_jumps;
        m_falling = movement.gravity * seconds / 2 - std::sqrt(2 * movement.gravity * movement.jumpHeight);
    } else {
        m_falling = stands ? 0 : m_falling + movement.gravity * seconds;
    }
    if (const Vec3 head = m_feet + worldUp * (m_pose.height - radius());
        m_falling < 0 && world.sweep(head, head - worldUp * (m_falling * seconds), 0.99 * radius()))
        m_falling = 0;
    m_feet.y = std::max(floor, m_feet.y - m_falling * seconds);
}

void CharacterController::step(const SceneSnapshot& world, const Controls& controls, double seconds) {
    const Vec3 move = steer(controls, seconds) * seconds;
    // Move in strides that are too short to carry the character through a wall.
    const auto strides = static_cast<int>(std::ceil(length(move) / (radius() / 2)));
    for (int stride = 0; stride < strides; ++stride) {
        const std::optional<Vec3> next = clearOfWalls(world, m_feet + move / strides);
        const double floor = next ? floorAt(world, *next).value_or(-infinity) : 0;
        if (!next || floor > next->y + stepHeight() + 0.02)
            break;
        m_feet = {next->x, floor > next->y - stepHeight() && m_falling == 0 ? floor : std::max(next->y, floor),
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
