#pragma once

#include "core/review/Stretch.h"

namespace railwright {

/// How many cells the lattice reaches from the rail, each way.
inline constexpr int latticeReach = 24;

/// Finds which way to go round whatever is in the way, which pushing cannot tell where the rail goes through the
/// middle of something. It is an A* search of a lattice that follows the rail, `cell` metres apart across it, for
/// the line of least length and displacement that never touches, and has sight and room wherever it can.
/// Gives nothing if there is no way within the lattice.
[[nodiscard]] std::vector<Vec3> findWayRound(const Stretch& stretch, double cell, const Progress& progress);

} // namespace railwright
