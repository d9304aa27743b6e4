#include "core/rail/CameraChannels.h"

#include "core/rail/Slopes.h"

#include <algorithm>

namespace railwright {

std::vector<std::size_t> keysOn(const CameraChannel& channel, const std::vector<CameraKey>& keys) {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < keys.size(); ++index)
        if (keys[index].*channel.value)
            indices.push_back(index);
    std::ranges::stable_sort(indices, {}, [&](std::size_t index) { return keys[index].time; });
    return indices;
}

runtime::Curve curveOf(const CameraChannel& channel, const std::vector<CameraKey>& keys) {
    const std::vector<std::size_t> indices = keysOn(channel, keys);
    runtime::Curve smooth;
    for (const std::size_t index : indices)
        smooth.push_back({keys[index].time, (keys[index].*channel.value).value_or(0)});
    smoothInside(smooth);
    for (std::size_t at = 0; at < smooth.size(); ++at)
        if (const CameraKey& key = keys[indices[at]]; key.curve == KeyCurve::Smooth)
            smooth[at].slope =
                key.slope.value_or(at > 0 && keys[indices[at - 1]].curve == KeyCurve::Step ? 0 : smooth[at].slope);

    // A straight or a flat piece has slopes of its own, so it gets its own pair of keys.
    runtime::Curve curve;
    for (std::size_t at = 0; at < smooth.size(); ++at) {
        const runtime::Key& from = smooth[at];
        const KeyCurve shape = keys[indices[at]].curve;
        if (shape == KeyCurve::Smooth || at + 1 == smooth.size() || smooth[at + 1].time == from.time) {
            curve.push_back(from);
            continue;
        }
        if (at > 0 && keys[indices[at - 1]].curve == KeyCurve::Smooth)
            curve.push_back(from);
        const runtime::Key& to = smooth[at + 1];
        const double slope = shape == KeyCurve::Linear ? (to.value - from.value) / (to.time - from.time) : 0;
        curve.push_back({from.time, from.value, slope});
        // A step comes an instant early, so that rounding in a shot's clock cannot delay it by a frame.
        curve.push_back(shape == KeyCurve::Linear ? runtime::Key{to.time, to.value, slope}
                                                  : runtime::Key{std::max(to.time - 1e-9, from.time), from.value});
        if (shape == KeyCurve::Step)
            curve.push_back({curve.back().time, to.value});
    }
    return curve;
}

} // namespace railwright
