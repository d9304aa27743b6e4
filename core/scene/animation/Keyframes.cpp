#include "core/scene/animation/Keyframes.h"

#include "core/base/EigenBridge.h"

namespace railwright {

Keyframes::Numbers Keyframes::at(double time) const {
    const bool cubic = interpolation == Interpolation::Cubic;
    // `part` is 0 for a key's value, and -1 and 1 for a cubic key's tangents before and after.
    const auto partOf = [&](std::size_t key, int part) {
        const float* first = &values[width * (cubic ? 3 * key + static_cast<std::size_t>(1 + part) : key)];
        return Eigen::Vector4d(first[0], width > 1 ? first[1] : 0, width > 2 ? first[2] : 0, width > 3 ? first[3] : 0);
    };
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
    const std::size_t last = std::max<std::size_t>(next, 1) - 1;
    Eigen::Vector4d value = partOf(last, 0);
    if (next > 0 && next < times.size() && interpolation != Interpolation::Step) {
        const Eigen::Vector4d to = partOf(next, 0);
        const double span = static_cast<double>(times[next]) - times[last];
        const double t = (time - times[last]) / span;
        if (cubic)
            value += (to - value) * (t * t * (3 - 2 * t)) +
                     (partOf(last, 1) * (1 - t) - partOf(next, -1) * t) * (span * t * (1 - t));
        else if (width == 4)
            value = Eigen::Quaterniond(value).normalized().slerp(t, Eigen::Quaterniond(to).normalized()).coeffs();
        else
            value += (to - value) * t;
    }
    return {value.x(), value.y(), value.z(), value.w()};
}

bool Keyframes::isAlways(const Numbers& value) const {
    for (std::size_t index = 0; index < values.size(); ++index) {
        const bool tangent = interpolation == Interpolation::Cubic && index / width % 3 != 1;
        const double expected = tangent ? 0 : value.at(index % width);
        if (!(std::abs(values[index] - expected) <= 1e-6 * std::max(1.0, std::abs(expected))))
            return false;
    }
    return true;
}

} // namespace railwright
