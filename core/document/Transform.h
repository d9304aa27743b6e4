#pragma once

// Moving, turning and scaling any selection.

#include "core/document/Edit.h"

namespace railwright {

/// A transform that scales about the pivot, then rotates about the pivot, then translates.
struct Transform {
    Vec3 pivot;
    Vec3 move;
    Quat turn;
    Vec3 scale{1, 1, 1};
    Quat scaleAxes; ///< The axes along which `scale` acts.
};

/// Returns the selected parts that a gizmo would move. A selected rail is replaced by its points. Parts that are
/// locked, hidden, or positioned by a rail or a subject are left out.
[[nodiscard]] Selection movable(const Project& project, const Selection& selection);

/// Returns a part's position, or nothing if the part has no position of its own.
[[nodiscard]] std::optional<Vec3> positionOf(const Project& project, Ref ref);

/// Returns the project with the selection transformed. Levels, props and subjects stay upright, so they take only the
/// yaw of a rotation. Values are clamped to their fields' ranges.
[[nodiscard]] Project transformed(Project project, const Selection& selection, const Transform& transform);

} // namespace railwright
