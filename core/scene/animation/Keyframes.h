#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace railwright {

/// The keys of one animated property, with glTF's three kinds of interpolation.
struct Keyframes {
    enum class Interpolation : std::uint8_t { Linear, Step, Cubic };
    using Numbers = std::array<double, 4>;

    std::size_t width = 3; ///< How many numbers the property has. A property that has four is a rotation.
    Interpolation interpolation = Interpolation::Linear;
    std::vector<float> times; ///< Seconds, in order. Never empty.
    /// `width` numbers for each key. A cubic key has three times as many: its tangent before, its value and its tangent
    /// after.
    std::vector<float> values;

    /// The value at a time in seconds. Numbers past the property's width are 0.
    [[nodiscard]] Numbers at(double time) const;
    /// Whether the property has the given value at all times, as nearly as a float can say.
    [[nodiscard]] bool isAlways(const Numbers& value) const;
};

} // namespace railwright
