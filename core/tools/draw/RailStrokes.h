#pragma once

#include "core/rail/BuiltRail.h"
#include "core/tools/draw/MarkerCuller.h"

namespace railwright {

/// Divides the visible part of a rail into straight strokes, which are shorter near the eye, and calls `stroke(segment,
/// fromParameter, toParameter, from, to)` for each. Far away, one stroke may cover several segments, and is then given
/// the last segment's index and parameters. Drawing and hit testing both use this function.
template <class Function>
void forEachStroke(const BuiltRail& rail, const View& view, const Function& stroke) {
    constexpr double pixelsInStroke = 10;
    constexpr double leastPixels = 5;
    constexpr double mostStrokes = 128;
    const MarkerCuller culler(view);
    const std::vector<runtime::Segment>& segments = rail.tables.segments;
    Vec3 from = segments.empty() ? Vec3() : segments[0].a;
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const runtime::Segment& segment = segments[index];
        const runtime::Box& box = rail.tables.boxes[segments.size() + index];
        const Vec3 middle = (box.low + box.high) / 2;
        const double size = distance(box.low, box.high);
        if (!culler.shows(middle, size / 2)) {
            from = positionOn(segment, 1);
            continue;
        }
        const double pixel = culler.metresPerPixel(std::max(distance(middle, view.eye) - size / 2, 0.5));
        const auto count = static_cast<int>(std::clamp(std::ceil(size / pixel / pixelsInStroke), 1.0, mostStrokes));
        for (int step = 1; step <= count; ++step) {
            const Vec3 to = positionOn(segment, 1.0 * step / count);
            if (count == 1 && distance(from, to) < leastPixels * pixel && index + 1 < segments.size())
                continue;
            stroke(index, (step - 1.0) / count, 1.0 * step / count, from, to);
            from = to;
        }
    }
}

} // namespace railwright
