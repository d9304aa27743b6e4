#pragma once

#include "core/base/Progress.h"
#include "core/document/Project.h"

namespace railwright {

struct FitTolerance {
    double metres = 0.01;
    double degrees = 0.5;
    /// A tolerance of so many metres, and of a degree for each 10 cm of them.
    [[nodiscard]] static FitTolerance within(double distance) { return {distance, 10 * distance}; }
};

/// Fits a timed rail with few points that passes every sample within the tolerance. A period of standing still becomes
/// a hold. There must be at least two samples, with increasing times and the same channels. Their angles must be
/// unwrapped, so that they keep counting past a whole turn.
[[nodiscard]] Rail fitRail(const std::vector<Point>& samples, FitTolerance tolerance, const Progress& progress = {});

} // namespace railwright
