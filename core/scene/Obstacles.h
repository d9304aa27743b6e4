#pragma once

#include "core/scene/BoundsTree.h"
#include "core/scene/Stage.h"
#include "core/scene/Triangle.h"

#include <railwright/World.h>

namespace railwright {

/// Levels and props, as the player's collision asks about them.
class Obstacles : public runtime::World {
public:
    explicit Obstacles(Shared<Stage> stage);

    [[nodiscard]] const Stage& stage() const { return *m_stage; }

    [[nodiscard]] std::optional<runtime::Contact> sweep(Vec3 from, Vec3 to, double radius) const override;
    [[nodiscard]] std::optional<runtime::Contact> nearest(Vec3 point, double reach) const override;

    /// Exact for props. In a level, a point is inside if it sees the backs of faces in all four level directions.
    [[nodiscard]] bool encloses(Vec3 point, double reach) const override;

    /// How far the nearest surface is from a point, or `most` if none is nearer than that.
    [[nodiscard]] double clearanceAt(Vec3 point, double most) const {
        return nearest(point, most).value_or(runtime::Contact{most, {}}).distance;
    }
    /// The nearest surface on a ray.
    [[nodiscard]] std::optional<Hit> cast(Ray ray) const;
    /// Goes from one point to another through each surface on the way, and gives the first that `stops` accepts.
    std::optional<Hit> firstHitWhere(Vec3 from, Vec3 to, const std::function<bool(const Hit&)>& stops) const;

    /// The solid that `encloses` finds, or null.
    [[nodiscard]] const Solid* solidRound(Vec3 point, double reach) const;

    /// `object` is the one of the solid's that the triangle belongs to.
    using TriangleVisit = std::function<void(const Triangle& triangle, const Solid& solid, std::size_t object)>;
    /// Visits every triangle within `reach` of a point, and some others close by, in the world's space.
    void forEachTriangleNear(Vec3 point, double reach, const TriangleVisit& visit) const;

private:
    /// Each calls `visit` with every solid whose bounds come within `reach` of a point or of a ray.
    template <class Visit>
    void forEachNear(Vec3 point, double reach, const Visit& visit) const;
    template <class Visit>
    void forEachAlong(const Ray& ray, double reach, const Visit& visit) const;

    Shared<Stage> m_stage;
    BoundsTree m_tree;
};

} // namespace railwright
