#pragma once

#include "core/base/Progress.h"
#include "core/solve/Proposal.h"

namespace railwright {

/// Proposes a smooth, clear rail between two points, with a camera that looks ahead along it and slows for the bends.
/// Where there is a floor, the rail keeps `height` metres above it. Throws an Error if no way is found.
[[nodiscard]] Proposal flyThrough(const Program& program, Vec3 from, Vec3 to, double height,
                                  const Progress& progress = {});

} // namespace railwright
