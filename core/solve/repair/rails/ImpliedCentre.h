#pragma once

#include "core/bake/Program.h"

namespace railwright {

/// The number of evenly spaced places at which a closed rail is sampled.
inline constexpr int loopSamples = 200;

/// Returns the middle of a closed rail that is assumed to orbit that middle. A closed rail is taken to be an orbit if
/// none of its cameras has a subject or a target, and the middle is visible from at least a quarter of the rail's
/// length. Returns nothing for any other rail.
[[nodiscard]] std::optional<Vec3> impliedCentreOf(const Program& program, const BuiltRail& rail);
/// Returns the fraction of a rail's length from which a point is visible.
[[nodiscard]] double shareInSightOf(Vec3 point, const BuiltRail& rail, const SceneSnapshot& world);

} // namespace railwright
