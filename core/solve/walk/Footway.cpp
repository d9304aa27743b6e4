#include "core/solve/walk/Footway.h"

namespace railwright {

namespace {

// The effort that each nuisance adds to a metre.
constexpr double effortOfBrushing = 1;
constexpr double effortOfLedge = 1;
constexpr double effortOfLowFurniture = 8;
constexpr double effortOfJostling = 20;
/// The metres of walking that a metre of climbing onto or off something is worth.
constexpr double effortOfClimbing = 20;

} // namespace

Footway::Footway(const Program& program, const BuiltSubject& walker, double time)
    : m_body(walker.source->movement, walker.source->height),
      m_level(program.sceneryAround(&walker)->at(time).forPlanning()) {
    for (const auto& other : program.subjects)
        if (other->source != walker.source)
            m_others.push_back(other->poseAt(time));
    const Vec3 feet = walker.poseAt(time).position;
    if (!m_level.floorBelow(feet + worldUp * m_body.waist()))
        m_ground = feet.y;
}

std::optional<Footway::Footfall> Footway::footfallAt(Vec3 place) const {
    const std::optional<double> found = m_level.floorBelow(place + worldUp * m_body.step);
    const std::optional<double> floor = found ? found : m_ground;
    if (!floor || *floor < place.y - m_body.step)
        return std::nullopt;
    Footfall footfall{{place.x, *floor, place.z}};
    if (m_body.clearOfWalls(m_level, footfall.feet) != footfall.feet)
        return std::nullopt;
    const double radius = m_body.radius;
    if (m_level.nearest(footfall.feet + worldUp * m_body.waist(), std::min(1.5 * radius, 0.9 * m_body.waist())))
        footfall.effort += effortOfBrushing;
    if (m_level.nearest(footfall.feet + worldUp * (1.2 * radius), radius))
        footfall.effort += effortOfLowFurniture;
    if (found && isNearLedge(footfall.feet))
        footfall.effort += effortOfLedge;
    for (const runtime::SubjectPose& other : m_others) {
        const Vec3 gap = other.position - footfall.feet;
        const double apart = length(across(gap, worldUp)) / (radius + runtime::figureRadius(other.height));
        if (std::abs(gap.y) < m_body.height && apart < 1.5)
            footfall.effort += apart < 1.2 ? effortOfJostling : effortOfBrushing;
    }
    return footfall;
}

bool Footway::isNearLedge(Vec3 feet) const {
    const double reach = 3 * m_body.radius;
    return std::ranges::any_of(std::array{0.0, 90.0, 180.0, 270.0}, [&](double yaw) {
        const Vec3 beside = feet + heading(yaw) * reach + worldUp * m_body.height;
        return m_level.floorBelow(beside).value_or(-infinity) < feet.y - reach - m_body.step;
    });
}

double Footway::climbBetween(Vec3 from, Vec3 to) const {
    const double rise = std::abs(to.y - from.y) - length(across(to - from, worldUp)) / 2;
    if (rise <= 0)
        return 0;
    // Halfway along, a slope is at half its rise, and a step is at its top or its bottom.
    const Vec3 halfway = lerp(from, to, 0.5);
    const double floor = m_level.floorBelow(halfway + worldUp * m_body.step).value_or(from.y);
    return std::min(rise, 2 * std::abs(floor - halfway.y));
}

std::optional<Vec3> Footway::roomNear(Vec3 place) const {
    constexpr int rings = 8;
    constexpr int placesInRing = 16;
    for (int ring = 0; ring <= rings; ++ring)
        for (int index = 0; index < (ring == 0 ? 1 : placesInRing); ++index)
            if (const auto there =
                    footfallAt(place + heading(360.0 * index / placesInRing) * (m_body.radius * ring / 4));
                there && !m_level.sweep(place + worldUp * m_body.waist(), there->feet + worldUp * m_body.waist(), 0))
                return there->feet;
    return std::nullopt;
}

std::optional<Footway::Footfall> Footway::walk(Vec3 from, Vec3 to) const {
    constexpr double mostStrides = 20'000;
    const Vec3 way = across(to - from, worldUp);
    const auto strides =
        static_cast<int>(std::clamp(std::ceil(length(way) / (0.75 * m_body.radius)), 1.0, mostStrides));
    const double stride = length(way) / strides;
    Footfall walked{from, 0};
    for (int index = 0; index < strides; ++index) {
        const std::optional<Footfall> next = footfallAt(walked.feet + way / strides);
        if (!next)
            return std::nullopt;
        const double climb = climbBetween(walked.feet, next->feet);
        walked = {next->feet, walked.effort + stride * next->effort + climb * effortOfClimbing,
                  std::max(walked.stray, std::abs(next->feet.y - std::lerp(from.y, to.y, (index + 1.0) / strides)))};
    }
    return walked;
}

} // namespace railwright
