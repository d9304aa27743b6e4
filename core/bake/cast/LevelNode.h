#pragma once

#include "core/bake/cast/BodyShape.h"
#include "core/scene/Scene.h"

#include <railwright/Cast.h>

namespace railwright {

/// A node of a level that a subject goes with, such as a tram or an actor's hips.
class LevelNode {
public:
    /// Finds the node in the first of the scenery's levels that has one of that name. Returns null if none has.
    [[nodiscard]] static Shared<LevelNode> find(const Scene& scenery, std::string_view name);

    LevelNode(const Scene& scenery, const Instance& level, std::size_t node);

    /// Where the node is, and the way that its +Z faces. If its +Z is upright at rest, the level's +Z turns with it.
    [[nodiscard]] runtime::Mark markAt(double time) const;
    /// The length in seconds of the longest clip that the level plays, or 0.
    [[nodiscard]] double duration() const;
    [[nodiscard]] BodyPoints bodyPointsAt(double time) const {
        return railwright::bodyPointsAt(m_shape, m_level, time);
    }
    /// The scenery without the objects that the node moves, which are the subject's own body.
    [[nodiscard]] const Shared<Scene>& surroundings() const { return m_surroundings; }

private:
    Instance m_level;
    NodeSolver m_solver;
    Vec3 m_forward; ///< In the node's own space.
    BodyShape m_shape;
    Shared<Scene> m_surroundings;
};

} // namespace railwright
