#pragma once

#include "core/solve/repair/rails/ElasticBand.h"

namespace railwright {

/// Refits the rail's control points to the elastic band, and returns the new rail. As few points as possible are moved
/// and added, so long as the curve follows the band closely enough to keep the band's clearance and lines of sight.
[[nodiscard]] Rail refitControlPoints(const RepairWindow& window, const std::vector<PathSample>& band,
                                      const Progress& progress);

} // namespace railwright
