#pragma once

#include <cstdint>

namespace railwright {

/// sRGB with straight alpha.
struct Colour {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    bool operator==(const Colour&) const = default;

    /// From 0xRRGGBB.
    [[nodiscard]] static constexpr Colour of(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }

    [[nodiscard]] constexpr Colour faded(double opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
    }
};

} // namespace railwright
