#pragma once

// Unpacks the takes of a compact export, in which each number of a frame has a channel of its own.

#include "Take.h"

#include <cmath>
#include <optional>
#include <string_view>

namespace railwright::runtime {

inline constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Returns the values of a channel, continued to at least `count`. The text is a list of Base64 variable-length
/// quantities, each of which is a change in the value's rate of change. Returns nothing if the text is damaged.
[[nodiscard]] inline std::optional<std::vector<double>> unpackChannel(std::string_view text, double scale,
                                                                      std::size_t count = 0) {
    std::vector<double> values;
    double value = 0;
    double rate = 0;
    double quantity = 0;
    double weight = 1;
    for (std::size_t at = 0; at < text.size() || (values.size() < count && weight == 1); ++at) {
        const std::size_t digit = at < text.size() ? base64Digits.find(text[at]) : 0;
        if (digit == std::string_view::npos || weight > 1e15)
            return std::nullopt;
        quantity += static_cast<double>(digit % 32) * weight;
        weight *= 32;
        if (digit >= 32)
            continue;
        rate += std::floor(quantity / 2) * (std::fmod(quantity, 2) == 0 ? 1 : -1);
        value += rate;
        values.push_back(value / scale);
        if (!(std::abs(values.back()) <= 1e15))
            return std::nullopt;
        quantity = 0;
        weight = 1;
    }
    return weight == 1 ? std::optional(std::move(values)) : std::nullopt;
}

/// Returns the frames of a compact take. `channel(name, count)` must return at least `count` values of that channel,
/// and `has(name)` must say whether there is one.
template <class Channel, class Has>
[[nodiscard]] std::vector<Frame> unpackFrames(double fps, const Channel& channel, const Has& has) {
    std::vector<Frame> frames(channel("position.x", 0).size());
    const auto read = [&](const char* name, auto set) {
        const std::vector<double> values = channel(name, frames.size());
        for (std::size_t index = 0; index < frames.size(); ++index)
            set(frames[index], values[index]);
    };
    read("position.x", [](Frame& frame, double value) { frame.position.x = value; });
    read("position.y", [](Frame& frame, double value) { frame.position.y = value; });
    read("position.z", [](Frame& frame, double value) { frame.position.z = value; });
    read("rotation.x", [](Frame& frame, double value) { frame.rotation.x = value; });
    read("rotation.y", [](Frame& frame, double value) { frame.rotation.y = value; });
    read("rotation.z", [](Frame& frame, double value) { frame.rotation.z = value; });
    read("rotation.w", [](Frame& frame, double value) { frame.rotation.w = value; });
    read("fovVertical", [](Frame& frame, double value) { frame.fov.vertical = value; });
    read("fovHorizontal", [](Frame& frame, double value) { frame.fov.horizontal = value; });
    read("near", [](Frame& frame, double value) { frame.nearPlane = value; });
    read("far", [](Frame& frame, double value) { frame.farPlane = value; });
    read("cut", [](Frame& frame, double value) { frame.cut = value != 0; });
    read("jump", [](Frame& frame, double value) { frame.jump = value != 0; });
    read("focusDistance", [](Frame& frame, double value) { frame.focusDistance = value; });
    read("fStop", [](Frame& frame, double value) { frame.fStop = value; });
    if (has("black"))
        read("black", [](Frame& frame, double value) { frame.black = value; });
    if (has("timeScale"))
        read("timeScale", [](Frame& frame, double value) { frame.timeScale = value; });
    for (std::size_t index = 0; index < frames.size(); ++index) {
        frames[index].time = static_cast<double>(index) / fps;
        frames[index].rotation = unit(frames[index].rotation);
    }
    return frames;
}

} // namespace railwright::runtime
