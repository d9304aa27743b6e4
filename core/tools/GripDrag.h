#pragma once

#include "core/document/Transform.h"
#include "core/tools/Gizmo.h"

namespace railwright {

/// One drag of one grip. Every update starts again from the project as it was at the press, so nothing drifts.
class GripDrag {
public:
    GripDrag(const Situation& start, Gizmo gizmo, Grip grip, Pixel pressed);

    /// Control snaps. Where the pointer gives no answer, as above the horizon, the last one stands.
    [[nodiscard]] Edit update(const Pointer& pointer);

    /// How far it has gone: "2.5 m", "45°", "×1.2".
    [[nodiscard]] std::string amount() const;

    [[nodiscard]] const Grip& grip() const { return m_grip; }

private:
    [[nodiscard]] std::optional<double> alongAxis(Pixel pixel) const;
    [[nodiscard]] std::optional<Vec3> inPlane(Pixel pixel) const;
    void move(const Pointer& pointer);
    void slide(const Pointer& pointer);
    void rotate(const Pointer& pointer);
    void scale(const Pointer& pointer);

    Situation m_start;
    Gizmo m_gizmo;
    Grip m_grip;
    Pixel m_pressed;
    Transform m_transform;
    double m_amount = 0; ///< Degrees of a turn, or the factor of a scale.
};

} // namespace railwright
