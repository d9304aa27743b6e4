#pragma once

#include "core/solve/repair/rails/FaultSpan.h"

namespace railwright {

/// Returns the rail eased to start or end at rest, if the finding is where the rail starts or stops abruptly. Returns
/// nothing otherwise.
[[nodiscard]] std::optional<Rail> easeEnd(const FaultSpan& faultSpan, const Finding& finding);

/// A rail with new times, and how much the new times help.
struct Retiming {
    Rail rail;
    double excessLeft = 0; ///< The fraction of the excess over the rule's limit that remains, close to the finding.
};

/// The most pairs of points that repair asks `retime` to add.
inline constexpr int mostPairsAdded = 2;

/// Gives times to the untimed points around a finding. The times are chosen by least squares, to bring the turn rate
/// and the jerk within their limits. Times that the user gave, holds and the duration stay as they are. Before that,
/// `pairs` pairs of points are added along the curve, with one point of each pair on each side of the finding, in case
/// there are no points to time. Returns nothing if no time is free to change.
[[nodiscard]] std::optional<Retiming> retime(const FaultSpan& faultSpan, const Finding& finding, int pairs,
                                             const Progress& progress);

} // namespace railwright
