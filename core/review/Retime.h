#pragma once

#include "core/review/Ride.h"

namespace railwright {

/// The rail made to start or end at rest, if the finding is where it starts or stops dead.
[[nodiscard]] std::optional<Rail> easeEnd(const Ride& ride, const Finding& finding);

struct Retiming {
    Rail rail;
    double excessLeft = 0; ///< The share of the finding's excess over its limit that remains, close to the finding.
};

inline constexpr int mostPairsAdded = 2;

/// The rail with times on the points round a finding that have none, chosen by least squares to bring its turn rate
/// and jerk within the limits. Beats, holds and the duration stay. It first adds `pairs` of points along the curve,
/// one on each side, for where there are none to time. Gives nothing if no time is free to change.
[[nodiscard]] std::optional<Retiming> retime(const Ride& ride, const Finding& finding, int pairs,
                                             const Progress& progress);

} // namespace railwright
