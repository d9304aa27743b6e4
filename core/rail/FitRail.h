#pragma once

#include "core/base/Progress.h"
#include "core/document/Project.h"

namespace railwright {

struct FitTolerance {
    double metres = 0.01;
    double degrees = 0.5;
};

/// A timed rail of few points that passes every sample within the tolerance. Standing still becomes a hold.
/// There are at least two samples. They have rising times and the same channels, with angles that count on past a
/// whole turn.
[[nodiscard]] Rail fitRail(const std::vector<Point>& samples, FitTolerance tolerance, const Progress& progress = {});

} // namespace railwright
