#pragma once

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

    /// The solid that `encloses` finds, or null.
    [[nodiscard]] const Solid* solidRound(Vec3 point, double reach) const;

    /// `object` is the one of the solid's that the triangle belongs to.
    using TriangleVisit = std::function<void(const Triangle& triangle, const Solid& solid, std::size_t object)>;
    /// Visits every triangle within `reach` of a point, and some others close by, in the world's space.
    void forEachTriangleNear(Vec3 point, double reach, const TriangleVisit& visit) const;

private:
    /// Calls `visit` with each solid whose bounds come within `margin` of the box round two points.
    template <class Visit>
    void forEachNear(Vec3 a, Vec3 b, double margin, const Visit& visit) const;

    Shared<Stage> m_stage;
    std::vector<Bounds> m_bounds;
};

} // namespace railwright
