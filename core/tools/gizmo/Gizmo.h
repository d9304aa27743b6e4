#pragma once

#include "core/tools/ToolContext.h"
#include "core/tools/draw/DrawList.h"

namespace railwright {

/// A part of a gizmo that can be dragged.
struct Grip {
    enum class Type : std::uint8_t {
        Axis,    ///< Moves the selection along `axis`.
        Plane,   ///< Moves the selection in the plane perpendicular to `axis`.
        Surface, ///< Slides the point below the selection over the level, keeping the height above that point.
        Ring,    ///< Rotates the selection about `axis`.
        Stretch, ///< Scales the selection along `axis`.
        Scale,   ///< Scales the selection uniformly.
        Tension, ///< Slides sideways on screen, and sets the tension of the selected point.
    };

    /// The length in pixels of the track on which the tension grip slides from 0 to 1.
    static constexpr double tensionTrack = 80;

    Type type = Type::Plane;
    Vec3 axis;
    std::vector<Shape2D> figures;
};

/// The grips that the current tool offers for the selection. A gizmo has the same size on screen wherever it is.
struct Gizmo {
    Vec3 pivot;
    Quat axes;
    std::optional<Vec3> foot;
    std::vector<Grip> grips; ///< Where grips overlap, the earlier grip wins.
    Overlay legend;          ///< What is drawn with the grips, and cannot be dragged.

    [[nodiscard]] const Grip* gripAt(Pixel pixel) const;
};

/// The gizmo for the selection, or nothing if the current tool could do nothing to the selection.
[[nodiscard]] std::optional<Gizmo> gizmoFor(const ToolContext& context);

/// Draws a gizmo. `lit` is the grip under the mouse, or null.
void drawGizmo(Overlay& overlay, const Gizmo& gizmo, const Grip* lit);

} // namespace railwright
