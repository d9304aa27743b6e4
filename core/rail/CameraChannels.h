#pragma once

#include "core/document/Project.h"

#include <array>

namespace railwright {

/// One of the values that a camera's own keys can set.
struct CameraChannel {
    std::string_view key; ///< The name of the key's field.
    std::optional<double> CameraKey::* value;
    runtime::Curve runtime::CameraKeys::* curve;
};

inline constexpr std::array<CameraChannel, 7> cameraChannels{{
    {"fov", &CameraKey::fov, &runtime::CameraKeys::fov},
    {"roll", &CameraKey::roll, &runtime::CameraKeys::roll},
    {"yaw", &CameraKey::yaw, &runtime::CameraKeys::yaw},
    {"pitch", &CameraKey::pitch, &runtime::CameraKeys::pitch},
    {"screenX", &CameraKey::screenX, &runtime::CameraKeys::screenX},
    {"screenY", &CameraKey::screenY, &runtime::CameraKeys::screenY},
    {"focus", &CameraKey::focus, &runtime::CameraKeys::focus},
}};

/// `key` must be that of one of the camera's channels.
[[nodiscard]] inline const CameraChannel& channelNamed(std::string_view key) {
    return *std::ranges::find(cameraChannels, key, &CameraChannel::key);
}

/// The indices of the keys that set a channel, in order of time.
[[nodiscard]] std::vector<std::size_t> keysOn(const CameraChannel& channel, const std::vector<CameraKey>& keys);

/// Builds a channel's curve. A smooth curve starts and ends at rest, and never overshoots unless a key has a slope.
[[nodiscard]] runtime::Curve curveOf(const CameraChannel& channel, const std::vector<CameraKey>& keys);

} // namespace railwright
