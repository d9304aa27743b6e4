#include "core/solve/compose/Actor.h"

#include "core/check/measures/NearVolume.h"
#include "core/check/measures/SubjectInFrame.h"
#include "core/scene/Shapes.h"

namespace railwright {

Actor::Actor(const Program& program, const BuiltSubject& who, double when)
    : subject(&who), time(when), pose(who.poseAt(when)), scenery(program.sceneryAround(&who)->at(when).forPlanning()),
      m_body(who.bodyPointsAt(when)), m_occluders(scenery.with(program.cast->movingAt(when, refTo(*who.source)))),
      m_figure(figureOf(pose, m_body)) {
    for (const auto& other : program.subjects)
        if (other->problem.empty())
            m_everyone.push_back(other->poseAt(when));
}

bool Actor::isCrowdedBy(Vec3 eye) const {
    return std::ranges::any_of(m_everyone, [&](const runtime::SubjectPose& other) {
        return gapToFigure(other, eye) < figureRadius(other.height);
    });
}

bool Actor::hasRoomFor(Vec3 eye, double room) const {
    return !isCrowdedBy(eye) && !scenery.sweep(aim(), eye, 0) && !scenery.nearest(eye, room) &&
           !scenery.encloses(eye, thickestWall);
}

double Actor::sightFrom(Vec3 eye) const {
    const Vec3 face = crown() - worldUp * (m_figure.headHeight / 2);
    return (m_occluders.hides(eye, face) ? 0 : 0.7) +
           (m_occluders.hides(eye, lerp(pose.position, crown(), 0.6)) ? 0 : 0.3);
}

double Actor::degreesTurnedFrom(Vec3 eye) const {
    return angleBetween(heading(pose.yaw), eye - aim());
}

double Actor::shareSeen(const runtime::Frame& frame) const {
    const BodyPoints body = bodyInPicture(frame, *subject, m_body);
    const auto shareOf = [&](const std::vector<Vec3>& points) {
        const auto seen =
            std::ranges::count_if(points, [&](Vec3 point) { return !m_occluders.hides(frame.position, point); });
        return static_cast<double>(seen) / static_cast<double>(points.size());
    };
    if (body.whole.empty())
        return 0;
    return body.head.empty() ? shareOf(body.whole) : (shareOf(body.head) + shareOf(body.whole)) / 2;
}

double Actor::clutterIn(const runtime::Frame& frame, const std::vector<const BuiltSubject*>& meant) const {
    constexpr int columns = 8;
    constexpr int rows = 4;
    const View view = View::through(frame, halfSizeOf(frame));
    const double depth = depthOf(frame, aim());
    double clutter = 0;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            Ray ray = view.rayThrough({view.size.x * (column + 0.5) / columns, view.size.y * (row + 0.5) / rows});
            ray.to = depth;
            const std::optional<Hit> hit = m_occluders.cast(ray);
            const auto isMeant = [&](const BuiltSubject* other) { return hit->owner == refTo(*other->source); };
            if (hit && hit->position.y > pose.position.y + 0.05 * pose.height && std::ranges::none_of(meant, isMeant))
                clutter += hit->owner.kind == Kind::Subject ? 1 : std::min(1.0, 1.5 * (1 - hit->distance / depth));
        }
    }
    return clutter / (columns * rows);
}

double Actor::foregroundIn(const runtime::Frame& frame) const {
    // In a Fibonacci lattice no two rays share a row or a column, so an upright edge is measured well by few rays.
    constexpr int rays = 144;
    constexpr int stride = 89;
    std::vector<PlacedModel> others;
    std::ranges::copy_if(m_occluders.moving(), std::back_inserter(others), isSubject);
    const SceneSnapshot cast = SceneSnapshot().with(std::move(others));
    const View view = View::through(frame, halfSizeOf(frame));
    const double depth = depthOf(frame, aim());
    // Every fourth ray makes a coarser lattice, which is enough unless the share is near a quarter.
    constexpr int passes = 4;
    constexpr Range worthRefining{0.12, 0.3};
    double hits = 0;
    for (int pass = 0; pass < passes; ++pass) {
        for (int index = pass; index < rays; index += passes) {
            Ray ray = view.rayThrough(
                {view.size.x * (index + 0.5) / rays, view.size.y * (index * stride % rays + 0.5) / rays});
            ray.to = depth / dot(ray.direction, forwardOf(frame.rotation));
            hits += cast.cast(ray) ? 1 : 0;
        }
        if (const double share = hits * passes / (pass + 1) / rays;
            share < worthRefining.least || share > worthRefining.most)
            return share;
    }
    return hits / rays;
}

} // namespace railwright
