#pragma once

#include "core/rail/BuiltRail.h"
#include "core/scene/View.h"

namespace railwright {

/// Walks a rail as straight strokes, finer where it is near the eye, calling
/// `stroke(segment, fromParameter, toParameter, from, to)`. Drawing and clicking both use it.
template <class Function>
void forEachStroke(const BuiltRail& rail, const View& view, const Function& stroke) {
    constexpr double pixelsInStroke = 10;
    constexpr double mostStrokes = 128;
    for (std::size_t index = 0; index < rail.fits.size(); ++index) {
        const SegmentFit& fit = *rail.fits[index];
        const double nearest = std::max(distance(fit.segment.a, view.eye) - fit.length, 0.5);
        const double pixels = fit.length / view.metresPerPixel(view.eye + view.forward() * nearest);
        const auto count = static_cast<int>(std::clamp(std::ceil(pixels / pixelsInStroke), 1.0, mostStrokes));
        Vec3 from = fit.segment.a;
        for (int step = 1; step <= count; ++step) {
            const Vec3 to = positionOn(fit.segment, 1.0 * step / count);
            stroke(index, (step - 1.0) / count, 1.0 * step / count, from, to);
            from = to;
        }
    }
}

} // namespace railwright
