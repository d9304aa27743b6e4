#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace railwright {

/// sRGB with straight alpha.
struct Colour {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    bool operator==(const Colour&) const = default;

    /// Makes an opaque colour from 0xRRGGBB.
    [[nodiscard]] static constexpr Colour of(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }

    /// Converts red, green and blue from linear light, and clamps every channel to the range from 0 to 1.
    [[nodiscard]] static Colour fromLinear(const std::array<float, 4>& rgba) {
        const auto byte = [](double value) {
            return static_cast<std::uint8_t>(value > 0 ? std::lround(255 * std::min(value, 1.0)) : 0);
        };
        const auto encoded = [&](double value) {
            return byte(value < 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055);
        };
        return {encoded(rgba[0]), encoded(rgba[1]), encoded(rgba[2]), byte(rgba[3])};
    }

    /// Red, green and blue in linear light, from 0 to 1.
    [[nodiscard]] std::array<double, 3> linear() const {
        const auto decoded = [](double value) {
            return value < 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return {decoded(red / 255.0), decoded(green / 255.0), decoded(blue / 255.0)};
    }

    [[nodiscard]] constexpr Colour faded(double opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
    }
};

} // namespace railwright
