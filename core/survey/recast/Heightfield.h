#pragma once

#include "core/base/Progress.h"
#include "core/document/Subject.h"
#include "core/scene/SceneSnapshot.h"
#include <Recast.h>

namespace railwright {

/// The floors of a part of a level that have room for a player's height, as Recast finds them on a fine grid.
class Heightfield {
public:
    /// One floor in one column of the grid.
    struct Span {
        int x = 0;
        int z = 0;
        std::uint32_t index = 0;
    };

    /// Rasterises what collides within `region`, in columns `cell` metres wide that start at the region's low corner.
    Heightfield(const SceneSnapshot& world, const Bounds& region, double cell, double playerHeight,
                const Movement& movement, const Progress& progress);

    [[nodiscard]] std::size_t spanCount() const { return static_cast<std::size_t>(m_field->spanCount); }
    [[nodiscard]] Vec3 positionOf(Span span) const;
    [[nodiscard]] bool isOnBorder(Span span) const {
        return span.x == 0 || span.z == 0 || span.x + 1 == m_field->width || span.z + 1 == m_field->height;
    }
    /// Whether the span is at least the player's radius from every wall and ledge.
    [[nodiscard]] bool isInTheOpen(Span span) const { return m_field->areas[span.index] != RC_NULL_AREA; }

    /// The unit vector of one of Recast's four directions.
    [[nodiscard]] static Vec3 wayOf(int direction) {
        return {1.0 * rcGetDirOffsetX(direction), 0, 1.0 * rcGetDirOffsetY(direction)};
    }
    /// The span in the next column that a player can step to, if there is one.
    [[nodiscard]] std::optional<Span> stepFrom(Span span, int direction) const;
    /// The highest span under a point, if there is one.
    [[nodiscard]] std::optional<Span> spanBelow(Vec3 point) const;

private:
    Vec3 m_origin;
    double m_cell;
    std::unique_ptr<rcCompactHeightfield, void (*)(rcCompactHeightfield*)> m_field{rcAllocCompactHeightfield(),
                                                                                   rcFreeCompactHeightfield};
};

} // namespace railwright
