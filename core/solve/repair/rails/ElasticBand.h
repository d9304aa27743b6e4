#pragma once

#include "core/solve/repair/rails/RepairWindow.h"

namespace railwright {

/// A position on a new path, with the distance along the original rail that the position corresponds to.
struct PathSample {
    double metres = 0;
    Vec3 position;
};

/// Smooths a detour and pulls it back towards the rail like a stiff elastic band, without letting it pass through
/// anything. Returns closely and evenly spaced samples of the result.
///
/// The band minimises its displacement from the rail and the displacement's first two derivatives, subject to clearance
/// and lines of sight. The method is a sequence of sparse quadratic programs, each of which approximates the level near
/// the band by planes.
[[nodiscard]] std::vector<PathSample> relaxBand(const RepairWindow& window, const std::vector<Vec3>& path,
                                                const Progress& progress);

} // namespace railwright
