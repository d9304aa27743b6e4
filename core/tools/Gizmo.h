#pragma once

#include "core/tools/DrawList.h"
#include "core/tools/Situation.h"

namespace railwright {

/// A part of a gizmo that can be dragged.
struct Grip {
    enum class Type : std::uint8_t {
        Axis,    ///< Moves along `axis`.
        Plane,   ///< Moves in the plane across `axis`.
        Surface, ///< Slides the foot of the drop line over the level, keeping the height above it.
        Ring,    ///< Turns about `axis`.
        Stretch, ///< Scales along `axis`.
        Scale,   ///< Scales evenly.
    };

    Type type = Type::Plane;
    Vec3 axis;
    std::vector<Figure> figures;
};

/// The grips for the selection under the current tool. It is the same size on screen wherever it is.
struct Gizmo {
    Vec3 pivot;
    Quat axes;
    std::optional<Vec3> foot;
    std::vector<Grip> grips; ///< Where they overlap, the earlier wins.

    [[nodiscard]] const Grip* gripAt(Pixel pixel) const;
};

/// Nothing where the tool could do nothing to the selection.
[[nodiscard]] std::optional<Gizmo> gizmoFor(const Situation& situation);

/// `lit` is the grip under the mouse, or null.
void drawGizmo(Overlay& overlay, const Gizmo& gizmo, const Grip* lit);

} // namespace railwright
