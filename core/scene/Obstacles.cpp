#include "core/scene/Obstacles.h"

namespace railwright {

using runtime::Contact;

namespace {

/// A hair larger than each solid, so that rounding never hides a surface that lies on its bounds.
std::vector<Bounds> boundsOfSolids(const Stage& stage) {
    constexpr Vec3 hair{1e-7, 1e-7, 1e-7};
    std::vector<Bounds> boxes;
    boxes.reserve(stage.solids.size());
    for (const Solid& solid : stage.solids) {
        const Bounds exact = solid.bounds();
        boxes.push_back({exact.low - hair, exact.high + hair});
    }
    return boxes;
}

} // namespace

Obstacles::Obstacles(Shared<Stage> stage) : m_stage(std::move(stage)), m_tree(boundsOfSolids(*m_stage)) {}

template <class Visit>
void Obstacles::forEachNear(Vec3 point, double reach, const Visit& visit) const {
    const auto isNear = [&](const Bounds& box) {
        return point.x + reach >= box.low.x && point.x - reach <= box.high.x && point.z + reach >= box.low.z &&
               point.z - reach <= box.high.z && point.y + reach >= box.low.y && point.y - reach <= box.high.y;
    };
    m_tree.forEach(isNear, [&](std::size_t index) { visit(m_stage->solids[index]); });
}

template <class Visit>
void Obstacles::forEachAlong(const Ray& ray, double reach, const Visit& visit) const {
    m_tree.forEach([&](const Bounds& box) { return box.clip(ray, reach).has_value(); },
                   [&](std::size_t index) { visit(m_stage->solids[index]); });
}

std::optional<Hit> Obstacles::cast(Ray ray) const {
    std::optional<Hit> nearest;
    forEachAlong(ray, 0, [&](const Solid& solid) {
        if (std::optional<Hit> hit = solid.cast(ray)) {
            ray.to = hit->distance;
            nearest = std::move(hit);
        }
    });
    return nearest;
}

std::optional<Hit> Obstacles::firstHitWhere(Vec3 from, Vec3 to, const std::function<bool(const Hit&)>& stops) const {
    Ray ray{from, unit(to - from), 0, distance(from, to)};
    const double past = std::clamp(ray.to / 1000, 1e-7, 0.002); // Embree's floats would meet the same surface again.
    while (std::optional<Hit> hit = ray.to > 0 ? cast(ray) : std::nullopt) {
        if (stops(*hit))
            return hit;
        ray.from = std::max(ray.from, hit->distance) + past;
    }
    return std::nullopt;
}

std::optional<Contact> Obstacles::sweep(Vec3 from, Vec3 to, double radius) const {
    std::optional<Contact> first;
    Ray ray{from, unit(to - from), 0, distance(from, to)};
    if (ray.direction == Vec3())
        return first;
    forEachAlong(ray, radius, [&](const Solid& solid) {
        const Placement& at = solid.placement;
        const Ray local = at.toLocal(ray);
        if (const std::optional<Touch> touch =
                radius > 0 ? solid.model->sweep(local, radius / at.scale) : solid.model->cast(local)) {
            ray.to = std::max(touch->distance * at.scale, 0.0);
            first = {ray.to, at.rotation * touch->normal};
        }
    });
    return first;
}

std::optional<Contact> Obstacles::nearest(Vec3 point, double reach) const {
    std::optional<Contact> best;
    forEachNear(point, reach, [&](const Solid& solid) {
        const Placement& at = solid.placement;
        if (const std::optional<Touch> touch =
                solid.model->nearest(at.toLocal(point), (best ? best->distance : reach) / at.scale))
            best = {touch->distance * at.scale, at.rotation * touch->normal};
    });
    return best;
}

void Obstacles::forEachTriangleNear(Vec3 point, double reach, const TriangleVisit& visit) const {
    forEachNear(point, reach, [&](const Solid& solid) {
        const Placement& at = solid.placement;
        const Mesh& mesh = solid.model->mesh();
        solid.model->forEachNear(at.toLocal(point), reach / at.scale, [&](std::size_t triangle) {
            const auto [a, b, c] = mesh.cornersOf(triangle);
            visit({at.toWorld(a), at.toWorld(b), at.toWorld(c)}, solid, mesh.objectOf(triangle));
        });
    });
}

bool Obstacles::encloses(Vec3 point, double reach) const {
    return solidRound(point, reach) != nullptr;
}

const Solid* Obstacles::solidRound(Vec3 point, double reach) const {
    const Solid* inside = nullptr;
    forEachNear(point, 0, [&](const Solid& solid) {
        const auto seesBack = [&](double yaw) {
            const std::optional<Touch> touch = solid.model->cast(solid.placement.toLocal(
                Ray{point, heading(yaw), 0, solid.owner.kind == Kind::Prop ? infinity : reach}));
            return touch && touch->back;
        };
        if (inside == nullptr && std::ranges::all_of(std::array{1.0, 91.0, 181.0, 271.0}, seesBack))
            inside = &solid;
    });
    return inside;
}

} // namespace railwright
