#pragma once

#include <railwright/Curve.h>

namespace railwright {

/// Returns a curve's slope at a time. At or beyond either end, that is the slope of the key there.
[[nodiscard]] inline double slopeAt(const runtime::Curve& curve, double time) {
    const auto next = std::ranges::upper_bound(curve, time, {}, &runtime::Key::time);
    if (next == curve.begin() || next == curve.end())
        return next == curve.begin() ? next->slope : curve.back().slope;
    const runtime::Key& last = *(next - 1);
    const double u = (time - last.time) / (next->time - last.time);
    const double mean = (next->value - last.value) / (next->time - last.time);
    return 6 * u * (1 - u) * mean + (1 - u) * (1 - 3 * u) * last.slope + u * (3 * u - 2) * next->slope;
}

/// Returns the slope at `key` that keeps the curve smooth and never lets it overshoot either neighbouring key. The
/// slope is a weighted harmonic mean of the slopes on the two sides (Fritsch and Butland), or 0 at a peak, a plateau or
/// a step.
[[nodiscard]] inline double monotoneSlope(const runtime::Key& before, const runtime::Key& key,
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

/// Sets the slope of every key but the first and last, using `monotoneSlope`.
inline void smoothInside(runtime::Curve& curve) {
    for (std::size_t index = 1; index + 1 < curve.size(); ++index)
        curve[index].slope = monotoneSlope(curve[index - 1], curve[index], curve[index + 1]);
}

/// Sets the slopes of the first and last keys, which are the same moment of a loop, as if they were one inner key.
inline void smoothSeam(runtime::Curve& curve) {
    const runtime::Key& first = curve.front();
    const runtime::Key& last = curve.back();
    const runtime::Key& previous = curve[curve.size() - 2];
    const runtime::Key before{previous.time - (last.time - first.time), previous.value - (last.value - first.value)};
    curve.front().slope = curve.back().slope = monotoneSlope(before, first, curve[1]);
}

} // namespace railwright
