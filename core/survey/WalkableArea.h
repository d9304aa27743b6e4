#pragma once

#include "core/base/Progress.h"
#include "core/document/Subject.h"
#include "core/scene/SceneSnapshot.h"
#include <railwright/SubjectPose.h>

namespace railwright {

using CellIndex = std::uint32_t;

/// The part of one floor that lies in one square of a grid.
struct FloorCell {
    Vec3 position; ///< A place on the floor where the player can stand, as near to the square's middle as there is one.
    int x = 0;     ///< The square's column and row, counted from the world's origin.
    int z = 0;
    double area = 0;             ///< In square metres.
    int clearance = 0;           ///< How many cells lie between this one and a wall or a ledge, up to 3.
    std::vector<CellIndex> next; ///< The cells that the player can walk or drop to from here.
};

/// Everywhere that a player can walk and drop to from a start.
struct WalkableArea {
    double spacing = 0;           ///< The side of a square of the grid, in metres.
    std::vector<FloorCell> cells; ///< The first holds the start.

    [[nodiscard]] double area() const;
    /// The cell that is reached by walking one square along x or z, if there is one.
    [[nodiscard]] std::optional<CellIndex> neighbour(CellIndex cell, int alongX, int alongZ) const;
    [[nodiscard]] CellIndex nearestTo(Vec3 point) const;
};

/// Whether this build has Recast, without which `findWalkableArea` only throws an Error.
[[nodiscard]] bool canFindWalkableArea();

/// Finds where a player can go. The player is a capsule of the start's height, which has the radius and the steps of
/// its `movement`, and climbs slopes of up to 50 degrees. Throws an Error if the start has no floor under it, or if the
/// area is over the limit.
[[nodiscard]] WalkableArea findWalkableArea(const SceneSnapshot& world, const runtime::SubjectPose& start,
                                            const Movement& movement, double spacing, const Progress& progress = {});

} // namespace railwright
