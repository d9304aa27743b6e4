#pragma once

#include "core/base/Progress.h"
#include "core/solve/compose/PathMoment.h"
#include <set>

namespace railwright {

/// Whether a camera on a rail would lack `room` metres, lose its actor, or turn or jerk briskly at any moment of a
/// path.
[[nodiscard]] bool needsPolish(const Rail& rail, const std::vector<PathMoment>& path, double room);

/// Returns the rail with its points moved and retimed to lessen those faults, by a pattern search. `moments` has the
/// index in `path` of each point's moment. A point whose moment is pinned stays as it is.
[[nodiscard]] Rail polishRail(const Rail& rail, const std::set<std::size_t>& moments,
                              const std::vector<PathMoment>& path, double room, const Progress& progress);

} // namespace railwright
