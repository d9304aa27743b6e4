#pragma once

#include "core/scene/Stage.h"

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

private:
    /// Calls `visit` with each solid whose bounds come within `margin` of the box round two points.
    template <class Visit>
    void forEachNear(Vec3 a, Vec3 b, double margin, const Visit& visit) const;

    Shared<Stage> m_stage;
    std::vector<Bounds> m_bounds;
};

} // namespace railwright
