#pragma once

#include "core/review/Ride.h"

namespace railwright {

/// The rail made to start or end at rest, if the finding is where it starts or stops dead.
[[nodiscard]] std::optional<Rail> easeEnd(const Ride& ride, const Finding& finding);

/// The rail with times on the points round a finding that have none, chosen by least squares to bring its turn rate
/// and jerk within the limits. Beats, holds and the duration stay. It first adds `pairs` of points along the curve,
/// one on each side, for where there are none to time. Gives nothing if no time is free to change.
[[nodiscard]] std::optional<Rail> retime(const Ride& ride, const Finding& finding, int pairs, const Progress& progress);

} // namespace railwright
