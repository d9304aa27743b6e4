#include "core/tools/draw/AspectGate.h"

namespace railwright {

AspectGate::AspectGate(Pixel viewportSize, double aspect, double share) : viewport(viewportSize) {
    // A very wide shot runs off the sides, because fitting all of it would give the viewport a fish-eye distortion.
    constexpr double leastShareOfHeight = 0.5;
    const double height = share * std::clamp(viewport.x / aspect, leastShareOfHeight * viewport.y, viewport.y);
    size = {height * aspect, height};
}

void AspectGate::draw(Overlay& overlay, bool shaded) const {
    const Pixel low = topLeft();
    const Pixel high = low + size;
    if (shaded) {
        const auto shade = [&](Pixel from, Pixel to) {
            overlay.figures.push_back(
                {rectangle(from, to), colours::outline.faded(0), 0, colours::outline.faded(0.55)});
        };
        shade({0, 0}, {viewport.x, low.y});
        shade({0, high.y}, viewport);
        shade({0, low.y}, {low.x, high.y});
        shade({high.x, low.y}, {viewport.x, high.y});
        overlay.figures.push_back({{low, {high.x, low.y}, high, {low.x, high.y}, low}, colours::currentRail, 1});
        return;
    }
    constexpr double arm = 16;
    for (const double across : {-1.0, 1.0}) {
        for (const double down : {-1.0, 1.0}) {
            const Pixel corner = viewport * 0.5 + Pixel{across * (size.x / 2 - 1), down * (size.y / 2 - 1)};
            overlay.figures.push_back({{corner - Pixel{across * arm, 0}, corner, corner - Pixel{0, down * arm}},
                                       colours::handle.faded(0.45),
                                       1.5});
        }
    }
}

} // namespace railwright
