#include "core/scene/SceneSnapshot.h"

namespace railwright {

using runtime::Contact;

namespace {

/// Returns bounds slightly larger than the model, so that rounding never hides a surface that lies on the bounds.
Bounds paddedBoundsOf(const PlacedModel& placed) {
    constexpr Vec3 padding{1e-7, 1e-7, 1e-7};
    const Bounds exact = placed.toWorld(placed.pose ? placed.pose->looseBounds() : placed.localBounds());
    return {exact.low - padding, exact.high + padding};
}

} // namespace

SceneSnapshot::SceneSnapshot(std::vector<PlacedModel> still) {
    std::vector<Bounds> boxes(still.size());
    std::ranges::transform(still, boxes.begin(), paddedBoundsOf);
    m_still = share(StillModels{std::move(still), BoundsTree(boxes)});
}

SceneSnapshot SceneSnapshot::with(std::vector<PlacedModel> moving) const {
    SceneSnapshot more = *this;
    std::ranges::transform(moving, std::back_inserter(more.m_movingBounds), paddedBoundsOf);
    if (more.m_moving.empty())
        more.m_moving = std::move(moving);
    else
        std::ranges::move(moving, std::back_inserter(more.m_moving));
    return more;
}

SceneSnapshot SceneSnapshot::without(Filter unwanted) const {
    SceneSnapshot fewer = *this;
    fewer.m_unwanted = [earlier = m_unwanted, later = std::move(unwanted)](const PlacedModel& placed) {
        return later(placed) || (earlier && earlier(placed));
    };
    return fewer;
}

SceneSnapshot SceneSnapshot::forPlanning() const {
    SceneSnapshot planned = *this;
    planned.m_obstacles = Surfaces::Avoided;
    return planned;
}

SceneSnapshot::Models SceneSnapshot::models() const& {
    Models all;
    if (m_still)
        all.assign(m_still->models.begin(), m_still->models.end());
    all.insert(all.end(), m_moving.begin(), m_moving.end());
    if (m_unwanted)
        std::erase_if(all, std::cref(m_unwanted));
    return all;
}

template <class Test, class Visit>
void SceneSnapshot::forEachWhere(const Test& passes, const Visit& visit) const {
    const auto visitIfWanted = [&](const PlacedModel& placed) {
        if (!m_unwanted || !m_unwanted(placed))
            visit(placed);
    };
    if (m_still)
        m_still->tree.forEach(passes, [&](std::size_t index) { visitIfWanted(m_still->models[index]); });
    for (std::size_t index = 0; index < m_moving.size(); ++index)
        if (passes(m_movingBounds[index]))
            visitIfWanted(m_moving[index]);
}

template <class Visit>
void SceneSnapshot::forEachNear(Vec3 point, double reach, const Visit& visit) const {
    forEachWhere([&](const Bounds& box) { return box.isNear(point, reach); }, visit);
}

template <class Visit>
void SceneSnapshot::forEachAlong(const Ray& ray, double reach, const Visit& visit) const {
    forEachWhere([&](const Bounds& box) { return box.clip(ray, reach).has_value(); }, visit);
}

std::optional<Hit> SceneSnapshot::castSkipping(Ray ray, Surfaces surfaces, bool (*skipped)(const PlacedModel&)) const {
    std::optional<Hit> nearest;
    forEachAlong(ray, 0, [&](const PlacedModel& placed) {
        if (std::optional<Hit> hit =
                skipped != nullptr && skipped(placed) ? std::nullopt : placed.cast(ray, surfaces)) {
            ray.to = hit->distance;
            nearest = std::move(hit);
        }
    });
    return nearest;
}

std::optional<Hit> SceneSnapshot::firstHitWhere(Ray ray, const std::function<bool(const Hit&)>& stops) const {
    // The ray goes on from a little past each hit, because Embree's floats would otherwise find the same surface again.
    const double past = std::clamp(ray.to / 1000, 1e-7, 0.002);
    while (std::optional<Hit> hit = ray.to > ray.from ? cast(ray) : std::nullopt) {
        if (stops(*hit))
            return hit;
        ray.from = std::max(ray.from, hit->distance) + past;
    }
    return std::nullopt;
}

std::optional<double> SceneSnapshot::floorBelow(Vec3 point) const {
    constexpr double lift = 0.01;
    const std::optional<Hit> hit = castSkipping({point, -worldUp, -lift}, Surfaces::Colliding, isSubject);
    return hit ? std::optional(hit->position.y) : std::nullopt;
}

std::optional<Contact> SceneSnapshot::sweep(Vec3 from, Vec3 to, double radius) const {
    std::optional<Contact> first;
    Ray ray{from, unit(to - from), 0, distance(from, to)};
    if (ray.direction == Vec3())
        return first;
    forEachAlong(ray, radius, [&](const PlacedModel& placed) {
        const Placement& at = placed.placement;
        const Ray local = at.toLocal(ray);
        const RoleFilter filter = placed.filterFor(m_obstacles);
        if (const std::optional<MeshPoint> touch =
                radius > 0 ? placed.model->sweep(local, radius / at.scale, filter, placed.joints())
                           : placed.model->cast(local, filter, placed.joints())) {
            ray.to = std::max(touch->distance * at.scale, 0.0);
            first = {ray.to, at.rotation * touch->normal};
        }
    });
    return first;
}

std::optional<Contact> SceneSnapshot::nearest(Vec3 point, double reach) const {
    std::optional<Contact> best;
    forEachNear(point, reach, [&](const PlacedModel& placed) {
        const Placement& at = placed.placement;
        if (const std::optional<MeshPoint> touch =
                placed.model->nearest(at.toLocal(point), (best ? best->distance : reach) / at.scale,
                                      placed.filterFor(m_obstacles), placed.joints()))
            best = {touch->distance * at.scale, at.rotation * touch->normal};
    });
    return best;
}

void SceneSnapshot::forEachTriangleNear(Vec3 point, double reach, Surfaces surfaces, const TriangleVisit& visit) const {
    forEachNear(point, reach, [&](const PlacedModel& placed) {
        const Placement& at = placed.placement;
        const Mesh& mesh = placed.model->mesh();
        placed.model->forEachNear(
            at.toLocal(point), reach / at.scale,
            [&](std::size_t triangle) {
                if (placed.filterFor(surfaces).accepts(mesh, triangle))
                    visit(placed.triangleAt(triangle), placed, triangle);
            },
            placed.joints());
    });
}

bool SceneSnapshot::encloses(Vec3 point, double reach) const {
    return enclosingModel(point, reach, m_obstacles) != nullptr;
}

const PlacedModel* SceneSnapshot::enclosingModel(Vec3 point, double reach, Surfaces surfaces) const {
    const PlacedModel* inside = nullptr;
    forEachNear(point, 0, [&](const PlacedModel& placed) {
        if (inside == nullptr &&
            placed.encloses(point, placed.owner.kind == Kind::Level ? reach : infinity, placed.filterFor(surfaces)))
            inside = &placed;
    });
    return inside;
}

bool SceneSnapshot::isInsideObject(Vec3 point, const std::string& name, Surfaces surfaces) const {
    bool inside = false;
    forEachNear(point, 0, [&](const PlacedModel& placed) {
        for (std::size_t object = 0; object < placed.model->mesh().objects.size() && !inside; ++object)
            inside = placed.nameOf(object) == name &&
                     placed.encloses(point, infinity, {surfaces, placed.roles.get(), object});
    });
    return inside;
}

} // namespace railwright
