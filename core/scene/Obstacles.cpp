#include "core/scene/Obstacles.h"

namespace railwright {

using runtime::Contact;

Obstacles::Obstacles(Shared<Stage> stage) : m_stage(std::move(stage)) {
    for (const Solid& solid : m_stage->solids)
        m_bounds.push_back(solid.bounds());
}

template <class Visit>
void Obstacles::forEachNear(Vec3 a, Vec3 b, double margin, const Visit& visit) const {
    for (std::size_t index = 0; index < m_bounds.size(); ++index) {
        const auto overlaps = [&](double Vec3::* axis) {
            return std::min(a.*axis, b.*axis) - margin <= m_bounds[index].high.*axis &&
                   std::max(a.*axis, b.*axis) + margin >= m_bounds[index].low.*axis;
        };
        if (std::ranges::all_of(coordinates, overlaps))
            visit(m_stage->solids[index]);
    }
}

std::optional<Contact> Obstacles::sweep(Vec3 from, Vec3 to, double radius) const {
    std::optional<Contact> first;
    Ray ray{from, unit(to - from), 0, distance(from, to)};
    if (ray.direction == Vec3())
        return first;
    forEachNear(from, to, radius, [&](const Solid& solid) {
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
    forEachNear(point, point, reach, [&](const Solid& solid) {
        const Placement& at = solid.placement;
        if (const std::optional<Touch> touch =
                solid.model->nearest(at.toLocal(point), (best ? best->distance : reach) / at.scale))
            best = {touch->distance * at.scale, at.rotation * touch->normal};
    });
    return best;
}

void Obstacles::forEachTriangleNear(Vec3 point, double reach, const TriangleVisit& visit) const {
    forEachNear(point, point, reach, [&](const Solid& solid) {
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
    forEachNear(point, point, 0, [&](const Solid& solid) {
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
