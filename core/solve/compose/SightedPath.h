#pragma once

#include "core/base/Progress.h"
#include "core/solve/compose/PathMoment.h"

namespace railwright {

/// Moves the eyes that are not pinned, as little as keeps them `room` metres clear of the level and in sight of their
/// actors. It is a shortest path through time over a lattice of swings, rises and pulls about the pivot, whose cost
/// rises where the actor is hidden (Oskam et al., 2009), and is then smoothed.
void keepInSight(std::vector<PathMoment>& path, double room, const Progress& progress);

/// Returns a timed rail of at most `most` points, or of one for each pinned moment if those are more. It passes exactly
/// through the pinned eyes, and follows the others as closely as clearance and sight need.
[[nodiscard]] Rail railAlong(const std::vector<PathMoment>& path, double room, std::size_t most,
                             const Progress& progress);

} // namespace railwright
