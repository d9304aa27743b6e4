#pragma once

#include "core/scene/View.h"
#include "core/tools/DrawList.h"

namespace railwright {

/// The part of the viewport that a camera placed at the view would show.
struct AspectGate {
    /// The largest picture of that aspect that fits in a share of the viewport.
    AspectGate(Pixel viewportSize, double aspect, double share);

    Pixel viewport;
    Pixel size;

    [[nodiscard]] Pixel topLeft() const { return (viewport - size) * 0.5; }
    /// The vertical FOV with which the viewport must be drawn for the gate to have `shotFov`.
    [[nodiscard]] double viewportFov(double shotFov) const { return runtime::widen(shotFov, viewport.y / size.y); }

    /// Marks the corners. With `shaded` it outlines the whole gate, and dims what is outside.
    void draw(Overlay& overlay, bool shaded) const;
};

} // namespace railwright
