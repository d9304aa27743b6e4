#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace railwright {

/// Returns the values blurred along their list, by a Gaussian of `spread` entries. A steady trend is left as it is.
template <class T>
[[nodiscard]] std::vector<T> blurred(const std::vector<T>& values, double spread) {
    // Past either end the values are mirrored through that end, so the ends keep their values without a kink.
    const std::size_t last = values.size() - 1;
    std::vector<T> result;
    for (std::size_t index = 0; index < values.size(); ++index) {
        T sum = values[index];
        double weights = 1;
        for (std::size_t apart = 1; apart <= std::min(static_cast<std::size_t>(3 * spread), last); ++apart) {
            const double weight = std::exp(-std::pow(static_cast<double>(apart) / spread, 2) / 2);
            const T before = apart <= index ? values[index - apart] : values.front() * 2 - values[apart - index];
            const T after =
                index + apart <= last ? values[index + apart] : values.back() * 2 - values[2 * last - index - apart];
            sum = sum + (before + after) * weight;
            weights += 2 * weight;
        }
        result.push_back(sum / weights);
    }
    return result;
}

} // namespace railwright
