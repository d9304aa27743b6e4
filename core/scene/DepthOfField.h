#pragma once

#include "core/base/Colour.h"
#include "core/base/Maths.h"

#include <railwright/Take.h>
#include <span>

namespace railwright {

/// A thin lens, which blurs what is nearer or further than its focus. All lengths are in metres.
struct ThinLens {
    double focalLength = 0.05;
    double fStop = 2.8;
    double focus = 1;
    double pictureHeight = 0.024; ///< Of the part of the sensor that the picture covers.

    /// The lens of a frame. `sensorSpan` is the sensor's size in millimetres along `axis`.
    [[nodiscard]] static ThinLens of(const runtime::Frame& frame, double sensorSpan, runtime::FovAxis axis);

    /// The diameter of the circle of confusion of a point at a depth, as a share of the picture's height. It is
    /// negative for a point nearer than the focus.
    [[nodiscard]] double blurAt(double depth) const {
        const double atInfinity = focalLength * focalLength / (fStop * std::max(focus - focalLength, focalLength));
        return atInfinity * (1 - focus / depth) / pictureHeight;
    }
};

/// No circle of confusion is drawn wider than this share of the picture's height.
inline constexpr double widestBlur = 0.125;

/// Spreads each pixel of a picture over its circle of confusion, in linear light. `depths` has each pixel's depth in
/// metres, and both lists go row by row.
void applyDepthOfField(std::span<Colour> pixels, std::span<const float> depths, std::size_t width,
                       const ThinLens& lens);

} // namespace railwright
