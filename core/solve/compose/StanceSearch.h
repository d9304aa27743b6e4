#pragma once

#include "core/base/Progress.h"
#include "core/solve/compose/PathMoment.h"

namespace railwright {

/// A change to an eye is the degrees round its pivot, the degrees up, and the share of its distance that it keeps.
inline constexpr Vec3 unchangedEye{0, 0, 1};

/// Returns a moment's eye after a change.
[[nodiscard]] Vec3 changedEye(const PathMoment& moment, Vec3 change);

/// Returns a change for each moment's eye: the cheapest path through a lattice of swings, rises and pulls that keeps
/// `room` metres from the level and the actor in sight. A pinned eye is not changed.
[[nodiscard]] std::vector<Vec3> searchStances(std::vector<const PathMoment*> moments, double room,
                                              const Progress& progress);

} // namespace railwright
