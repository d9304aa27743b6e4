#pragma once

#include "core/scene/View.h"
#include "core/tools/draw/DrawList.h"

namespace railwright {

/// The rectangle of the viewport that a camera placed at the editor's view would show.
struct AspectGate {
    /// Makes the largest rectangle of the given aspect that fits in the fraction `share` of the viewport.
    AspectGate(Pixel viewportSize, double aspect, double share);

    Pixel viewport;
    Pixel size;

    [[nodiscard]] Pixel topLeft() const { return (viewport - size) * 0.5; }
    /// The vertical FOV, in degrees, with which the viewport must be drawn for the gate to have `shotFov`.
    [[nodiscard]] double viewportFov(double shotFov) const { return runtime::widen(shotFov, viewport.y / size.y); }

    /// Draws marks at the gate's corners. With `shaded`, outlines the whole gate instead and dims what is outside.
    void draw(Overlay& overlay, bool shaded) const;
};

} // namespace railwright
