#pragma once

// How a change to a rail has turned out.

#include "core/review/Check.h"
#include "core/review/RepairScale.h"

namespace railwright {

/// A finding's seconds. A warning's count for more the further over its limit it is.
[[nodiscard]] double harmOf(const Finding& finding, double fps);

/// Whether a take has more clipping, an error of a new kind, more errors in all, or more warnings for no fewer errors.
/// A frame more is let pass, as findings slide when a rail changes length.
[[nodiscard]] bool isWorse(const Report& after, const Report& before, Id take, double fps);

/// Lengths are in metres.
struct Displacement {
    double furthest = 0;
    double leastRoom = infinity; ///< Wherever the rail has moved, if that is under the clearance.
    double roomLost = 0;         ///< The most by which that room is less than the rail had there.
    bool underFloor = false;     ///< A part that had a floor below it now has the level above it and nothing below.
};

[[nodiscard]] Displacement displacementOf(const BuiltRail& after, const BuiltRail& before, const Program& program,
                                          const RepairScale& scale);

/// A sentence. `before` is one of the program's rails.
[[nodiscard]] std::string describeChange(const BuiltRail& after, const BuiltRail& before, const Program& program);

} // namespace railwright
