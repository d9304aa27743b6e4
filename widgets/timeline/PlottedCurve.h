#pragma once

#include "widgets/timeline/Lane.h"

namespace railwright {

/// A place on a curve that can be dragged.
struct CurveMark {
    double time = 0; ///< On the take's clock.
    double value = 0;
    bool keyed = false; ///< False for a rail's point that has no key on this curve.
    bool selected = false;
    /// The tangent of a selected smooth key, in units a second.
    std::optional<double> slope;
    /// `perPixel` is how much the value grows with each pixel upwards.
    std::function<DragTarget(double perPixel)> dragTarget;
    /// Returns the edit that sets the tangent, or makes it automatic again.
    std::function<Edit(std::optional<double> slope)> setSlope;
};

/// One curve of the curve editor: the rail's speed, or a channel of the camera or its rail.
struct PlottedCurve {
    QString name;
    QString unit;
    Colour colour;
    double leastSpan = 20; ///< The smallest range of values that the lane shows.
    bool keyed = false;
    Span times;                                 ///< The part of the take's time that the curve covers.
    std::function<double(double time)> valueAt; ///< Empty if there is no such curve just now.
    std::function<std::vector<CurveMark>()> marks;
    std::function<Edit(double time, double value)> addKey; ///< Empty if the curve cannot take a key.
};

inline constexpr std::size_t plottedCurveCount = cameraChannels.size() + 1;

/// Curve 0 is the speed, and the others are the channels in order. The context must outlive the result.
[[nodiscard]] PlottedCurve plottedCurve(const LaneContext& context, std::size_t index);

} // namespace railwright
