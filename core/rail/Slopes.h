#pragma once

#include <railwright/Curve.h>

namespace railwright {

/// The slope at a key between two others that keeps the curve smooth and never lets it pass either of them: a
/// weighted harmonic mean of the two sides (Fritsch and Butland), or 0 at a peak, a plateau or a step.
[[nodiscard]] inline double steadySlope(const runtime::Key& before, const runtime::Key& key,
                                        const runtime::Key& after) {
    const double spanBefore = key.time - before.time;
    const double spanAfter = after.time - key.time;
    const double riseBefore = key.value - before.value;
    const double riseAfter = after.value - key.value;
    if (spanBefore <= 0 || spanAfter <= 0 || riseBefore * riseAfter <= 0)
        return 0;
    const double weightBefore = 2 * spanAfter + spanBefore;
    const double weightAfter = spanAfter + 2 * spanBefore;
    return (weightBefore + weightAfter) /
           (weightBefore * spanBefore / riseBefore + weightAfter * spanAfter / riseAfter);
}

/// Gives every key but the first and last its steady slope.
inline void smoothInside(runtime::Curve& curve) {
    for (std::size_t index = 1; index + 1 < curve.size(); ++index)
        curve[index].slope = steadySlope(curve[index - 1], curve[index], curve[index + 1]);
}

/// Gives the first and last keys, which are one moment of a loop, the slope that they would have inside it.
inline void smoothSeam(runtime::Curve& curve) {
    const runtime::Key& first = curve.front();
    const runtime::Key& last = curve.back();
    const runtime::Key& previous = curve[curve.size() - 2];
    const runtime::Key before{previous.time - (last.time - first.time), previous.value - (last.value - first.value)};
    curve.front().slope = curve.back().slope = steadySlope(before, first, curve[1]);
}

} // namespace railwright
