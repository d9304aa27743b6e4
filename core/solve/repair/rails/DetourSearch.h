#pragma once

#include "core/solve/repair/rails/RepairWindow.h"

namespace railwright {

/// How many cells the search lattice extends from the rail, in each direction.
inline constexpr int latticeReach = 24;

/// Finds a rough path around the obstacles in a repair window. Simply pushing the rail away from surfaces cannot choose
/// a side where the rail goes through the middle of an object.
///
/// The search is A* over a lattice that follows the rail, with nodes `cell` metres apart across the rail. It looks for
/// the path of least length and displacement that never touches a surface, and that keeps its lines of sight and its
/// clearance wherever possible. Returns an empty list if there is no path within the lattice.
[[nodiscard]] std::vector<Vec3> findDetour(const RepairWindow& window, double cell, const Progress& progress);

} // namespace railwright
