#pragma once

// Measures of how well a change to a rail has turned out.

#include "core/check/Check.h"
#include "core/solve/repair/rails/RepairScale.h"

namespace railwright {

/// Returns the harm of a finding, which is its length in seconds. A warning's seconds count for more the further the
/// warning is over its limit.
[[nodiscard]] double harmOf(const Finding& finding, double fps);

/// Whether a take has more clipping, an error of a new kind, more errors in all, or more warnings without fewer errors.
/// One extra frame is allowed, because findings shift when a rail changes length.
[[nodiscard]] bool isWorse(const Report& after, const Report& before, Id take, double fps);

/// How far a changed rail has moved, and what the move has done to its clearance. Lengths are in metres.
struct Displacement {
    double furthest = 0;
    /// The least clearance anywhere that the rail has moved, or infinity if that is never under the project's
    /// clearance.
    double leastClearance = infinity;
    /// The most clearance that the rail has lost at any place that is under the project's clearance.
    double clearanceLost = 0;
    /// True if a part of the rail that had a floor below it has moved to have the level above it and nothing below.
    bool underFloor = false;
};

[[nodiscard]] Displacement displacementOf(const BuiltRail& after, const BuiltRail& before, const Program& program,
                                          const RepairScale& scale);

} // namespace railwright
