#pragma once

#include "core/rail/BuiltRail.h"
#include "core/tools/Sieve.h"

namespace railwright {

/// Walks what can be seen of a rail as straight strokes, finer where it is near the eye, calling
/// `stroke(segment, fromParameter, toParameter, from, to)`. Far off, one stroke may stand for several segments, and
/// goes by the last. Drawing and clicking both use it.
template <class Function>
void forEachStroke(const BuiltRail& rail, const View& view, const Function& stroke) {
    constexpr double pixelsInStroke = 10;
    constexpr double leastPixels = 5;
    constexpr double mostStrokes = 128;
    const Sieve sieve(view);
    const std::vector<runtime::Segment>& segments = rail.tables.segments;
    Vec3 from = segments.empty() ? Vec3() : segments[0].a;
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const runtime::Segment& segment = segments[index];
        const runtime::Box& box = rail.tables.boxes[segments.size() + index];
        const Vec3 middle = (box.low + box.high) / 2;
        const double size = distance(box.low, box.high);
        if (!sieve.shows(middle, size / 2)) {
            from = positionOn(segment, 1);
            continue;
        }
        const double pixel = sieve.metresPerPixel(std::max(distance(middle, view.eye) - size / 2, 0.5));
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
