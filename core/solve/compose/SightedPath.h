#pragma once

#include "core/base/Progress.h"
#include "core/solve/compose/Actor.h"

namespace railwright {

/// One moment of a camera move that has to keep a subject in sight.
struct PathMoment {
    double time = 0; ///< On the camera's clock.
    Actor actor;
    Vec3 pivot;          ///< What the camera goes round.
    Vec3 eye;            ///< Where the camera should be.
    bool pinned = false; ///< Whether it must be exactly there.
};

/// Moves the eyes that are not pinned, as little as keeps them `room` metres clear of the level and in sight of their
/// actors. It is a shortest path through time over a lattice of swings, rises and pulls about the pivot, whose cost
/// rises where the actor is hidden (Oskam et al., 2009), and is then smoothed.
void keepInSight(std::vector<PathMoment>& path, double room, const Progress& progress);

/// Returns a timed rail of at most `most` points, or of one for each pinned moment if those are more. It passes exactly
/// through the pinned eyes, and follows the others as closely as clearance and sight need.
[[nodiscard]] Rail railAlong(const std::vector<PathMoment>& path, double room, std::size_t most,
                             const Progress& progress);

} // namespace railwright
