#pragma once

#include "core/base/Maths.h"

#include <cstdint>
#include <vector>

namespace railwright {

/// The keys of one animated number. Times are in seconds.
struct FbxCurve {
    enum class Interpolation : std::uint8_t { Step, StepToNext, Linear, Cubic };

    /// One side of a key, for the cubic segment on that side.
    struct Tangent {
        double slope = 0;        ///< In units a second.
        double weight = 1.0 / 3; ///< The share of the segment's time that the tangent reaches across.
    };

    struct Key {
        double time = 0;
        double value = 0;
        Interpolation interpolation = Interpolation::Linear; ///< From this key to the next.
        Tangent in;
        Tangent out;

        [[nodiscard]] bool steps() const {
            return interpolation == Interpolation::Step || interpolation == Interpolation::StepToNext;
        }
    };

    /// What the curve does before its first key, or after its last.
    struct Extrapolation {
        enum class Mode : std::uint8_t { Hold, KeepSlope, Repeat, Mirror, RepeatWithOffset };
        Mode mode = Mode::Hold;
        double cycles = infinity; ///< How many times the keys are repeated before the curve holds its value.
    };

    /// The time from one side of a jump to the other.
    static constexpr double instant = 1e-6;

    std::vector<Key> keys; ///< In order of time. Never empty.
    Extrapolation before;
    Extrapolation after;

    [[nodiscard]] double valueAt(double time) const;
    [[nodiscard]] bool isConstant() const;

    /// The number of keys that a span of time covers at most, counting their repeats.
    [[nodiscard]] double mostKeysIn(Range span) const;
    /// Adds the time of each key and repeated key within a span, and of both sides of each jump.
    void addKeyTimes(std::vector<double>& times, Range span) const;
};

} // namespace railwright
