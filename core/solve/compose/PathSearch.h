#pragma once

#include "core/base/Progress.h"
#include "core/scene/SceneSnapshot.h"

namespace railwright {

/// The measurements of a camera that travels through a level, in metres.
struct Traveller {
    double height = 1.7;  ///< How far above the floor it keeps.
    double radius = 0.25; ///< The least that it keeps from any surface.

    /// How far from the walls it keeps where there is room.
    [[nodiscard]] double comfort() const { return std::max(0.75 * height, 2 * radius); }
};

/// Finds a way between two points by A* over a lattice. It keeps its height above the floor, through doors and up
/// stairs, and flies only where there is no such way. Returns an empty list if there is no way at all.
[[nodiscard]] std::vector<Vec3> findPath(const SceneSnapshot& world, Vec3 from, Vec3 to, Traveller traveller,
                                         const Progress& progress);

} // namespace railwright
