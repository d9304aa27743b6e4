#include "core/check/measures/CameraMotion.h"

namespace railwright {

double turnRateAt(std::span<const runtime::Frame> frames, std::size_t index, double fps) {
    if (index == 0 || frames[index].cut || frames[index].jump)
        return 0;
    return angleBetween(frames[index - 1].rotation, frames[index].rotation) * fps;
}

double jerkAt(std::span<const runtime::Frame> frames, std::size_t index, double fps) {
    const auto stride = static_cast<std::size_t>(std::max(std::round(fps / 10), 1.0));
    const std::size_t first = index - 3 * stride / 2;
    if (index < 3 * stride / 2 || first + 3 * stride >= frames.size() ||
        std::ranges::any_of(
            frames.subspan(first + 1, 3 * stride), [](const runtime::Frame& frame) { return frame.cut || frame.jump; }))
        return 0;
    const auto at = [&](std::size_t step) { return frames[first + step * stride].position; };
    const double rate = fps / static_cast<double>(stride);
    return length(at(3) - at(0) - (at(2) - at(1)) * 3) * rate * rate * rate;
}

} // namespace railwright
