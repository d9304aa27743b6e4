#pragma once

#include "core/document/Transform.h"
#include "core/tools/gizmo/Gizmo.h"

namespace railwright {

/// One drag of one grip. Every update starts again from the project as it was at the press, so nothing drifts.
class GripDrag {
public:
    GripDrag(const ToolContext& start, Gizmo gizmo, Grip grip, Pixel pressed);

    /// Returns the edit for the pointer's position, snapped if Ctrl is held. If the position gives no answer, as when
    /// the pointer is above the horizon, the previous answer is kept.
    [[nodiscard]] Edit update(const Pointer& pointer);

    /// The size of the drag so far as text, such as "2.5 m", "45°" or "×1.2".
    [[nodiscard]] std::string amount() const;

    [[nodiscard]] const Grip& grip() const { return m_grip; }

private:
    [[nodiscard]] std::optional<double> alongAxis(Pixel pixel) const;
    [[nodiscard]] std::optional<Vec3> inPlane(Pixel pixel) const;
    void move(const Pointer& pointer);
    void slide(const Pointer& pointer);
    void rotate(const Pointer& pointer);
    void scale(const Pointer& pointer);
    [[nodiscard]] Edit tighten(const Pointer& pointer);

    ToolContext m_start;
    Gizmo m_gizmo;
    Grip m_grip;
    Pixel m_pressed;
    Transform m_transform;
    double m_amount = 0; ///< The angle of a rotation in degrees, the factor of a scale, or a tension.
};

} // namespace railwright
