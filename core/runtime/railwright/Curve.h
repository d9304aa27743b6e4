#pragma once

#include "Hot.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace railwright::runtime {

struct Key {
    double time = 0; ///< Seconds.
    double value = 0;
    double slope = 0; ///< The rate of change of the value, per second.
};

/// A value over time: cubic Hermite pieces between keys in order of time. Two keys at one time make a step.
using Curve = std::vector<Key>;

/// Returns the curve's value at `time`. The value is constant before the first key and after the last. A curve with no
/// keys gives `otherwise`.
[[nodiscard]] RAILWRIGHT_HOT double valueAt(const Curve& curve, double time, double otherwise = 0) {
    if (curve.empty())
        return otherwise;
    const auto next =
        std::upper_bound(curve.begin(), curve.end(), time, [](double t, const Key& key) { return t < key.time; });
    if (next == curve.begin())
        return next->value;
    const Key& last = *(next - 1);
    if (next == curve.end())
        return last.value;
    const double span = next->time - last.time;
    const double u = (time - last.time) / span;
    const double rise = next->value - last.value;
    const double leave = last.slope * span;
    const double arrive = next->slope * span;
    return last.value + u * (leave + u * (3 * rise - 2 * leave - arrive + u * (leave + arrive - 2 * rise)));
}

/// Wraps `value` into [0, period).
[[nodiscard]] inline double wrap(double value, double period) {
    return period > 0 ? std::max(0.0, value - period * std::floor(value / period)) : 0;
}

} // namespace railwright::runtime
