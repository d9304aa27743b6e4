#include "core/bake/CharacterController.h"

namespace railwright {

namespace {

constexpr double tankTurnRate = 140;
constexpr double turnAcceleration = 900;
constexpr double climbingSpeed = 5;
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
    findSupport(world);
}

bool CharacterController::isLost() const {
    constexpr double crushingTime = 0.1;
    return m_feet.y < m_lastFloor - longestFall || m_squeezedFor > crushingTime;
}

std::optional<double> CharacterController::floorAt(const SceneSnapshot& world, Vec3 feet) const {
    const std::optional<double> floor = world.floorBelow(feet + worldUp * capsule().step);
    return floor || !m_hasGroundPlane ? floor : 0.0;
}

void CharacterController::findSupport(const SceneSnapshot& world) {
    constexpr double slack = 0.01;
    m_support.reset();
    for (const PlacedModel& placed : world.moving())
        if (const std::optional<MeshPoint> touch =
                m_stands ? placed.model->cast(
                               placed.placement.toLocal(Ray{m_feet + worldUp * slack, -worldUp, 0, 2 * slack}),
                               placed.filterFor(Surfaces::Colliding), placed.joints())
                         : std::nullopt)
            m_support = {placed.owner, touch->triangle, placed.triangleAt(touch->triangle)};
}

Vec3 CharacterController::carriedBy(const SceneSnapshot& world) const {
    if (!m_support)
        return {};
    const auto floor = std::ranges::find(world.moving(), m_support->owner, &PlacedModel::owner);
    if (floor == world.moving().end() || m_support->triangle >= floor->model->mesh().triangles.size())
        return {};
    const Triangle& before = m_support->corners;
    const Triangle now = floor->triangleAt(m_support->triangle);
    const Vec3 normal = cross(before[1] - before[0], before[2] - before[0]);
    Vec3 moved;
    for (std::size_t corner = 0; corner < 3; ++corner)
        moved += (now[corner] - before[corner]) *
                 (dot(cross(before[(corner + 1) % 3] - m_feet, before[(corner + 2) % 3] - m_feet), normal) /
                  dot(normal, normal));
    // A floor that moves further than this in one step has jumped back to the start of its clip.
    return length(moved) < m_pose.height / 2 ? moved : Vec3();
}

Vec3 CharacterController::steer(const Controls& controls, double seconds) {
    const double speed = movement.speed * (controls.running ? 1 : 0.5);
    const double acceleration = movement.speed / secondsToTopSpeed;
    if (!controls.direction) {
        m_turning = approach(m_turning, controls.left * tankTurnRate, turnAcceleration * seconds);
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
    if (const Vec3 head = m_feet + worldUp * (m_pose.height - capsule().radius);
        m_falling < 0 && world.sweep(head, head - worldUp * (m_falling * seconds), 0.99 * capsule().radius))
        m_falling = 0;
    m_feet.y = std::max(floor, m_feet.y - m_falling * seconds);
    m_stands = m_feet.y <= floor + 1e-6;
}

bool CharacterController::stride(const SceneSnapshot& world, Vec3 move) {
    const Capsule body = capsule();
    const std::optional<Vec3> next = body.clearOfWalls(world, m_feet + move);
    if (next == m_feet && world.moving().empty())
        return true;
    const double floor = next ? floorAt(world, *next).value_or(-infinity) : 0;
    if (!next || floor > next->y + body.step + 0.02)
        return false;
    // From a crack that is too narrow for it, the character could be pushed out on the far side of a wall.
    const auto crosses = [&](double height) {
        return world.sweep(m_feet + worldUp * height, *next + worldUp * height, 0).has_value();
    };
    if (next != m_feet + move &&
        std::ranges::any_of(std::array{body.step + body.radius, body.height - body.radius}, crosses))
        return false;
    // Nobody can step up on to a table that has a lamp just over it.
    if (floor > next->y && move != Vec3() && !body.clearOfWalls(world, {next->x, floor, next->z}))
        return false;
    m_feet = {next->x, floor > next->y - body.step && m_falling == 0 ? floor : std::max(next->y, floor), next->z};
    return true;
}

void CharacterController::step(const SceneSnapshot& world, const Controls& controls, double seconds) {
    const Vec3 carried = carriedBy(world);
    m_feet.y += carried.y;
    m_pose.position.y += carried.y;
    const Vec3 move = steer(controls, seconds) * seconds + across(carried, worldUp);
    // A fall or a door may have left the character partly in a wall, which one more stride could take it through.
    const bool isSqueezed = !stride(world, {}) && !capsule().clearOfWalls(SceneSnapshot().with(world.moving()), m_feet);
    m_squeezedFor = isSqueezed ? m_squeezedFor + seconds : 0;
    const auto strides = static_cast<int>(std::ceil(length(move) / (capsule().radius / 2)));
    for (int made = 0; made < strides && stride(world, move / strides);)
        ++made;
    fall(world, controls.jumping, seconds);
    findSupport(world);
    const double trail = std::abs(m_pose.position.y - m_feet.y);
    m_pose.position = {
        m_feet.x,
        approach(m_pose.position.y, m_feet.y, std::max({climbingSpeed, 12 * trail, std::abs(m_falling)}) * seconds),
        m_feet.z};
}

} // namespace railwright
