#pragma once

// Moving, turning and scaling any selection.

#include "core/document/Edit.h"

namespace railwright {

/// Scales about the pivot, then turns about it, then moves.
struct Transform {
    Vec3 pivot;
    Vec3 move;
    Quat turn;
    Vec3 scale{1, 1, 1};
    Quat scaleAxes; ///< The axes along which `scale` acts.
};

/// What a gizmo would move: a rail stands for its points, and whatever is locked, hidden, or placed by a rail or
/// a subject is left out.
[[nodiscard]] Selection movable(const Project& project, const Selection& selection);

/// Where a part is, if it has a place of its own.
[[nodiscard]] std::optional<Vec3> positionOf(const Project& project, Ref ref);

/// Levels, props and subjects stay upright, so they take only the yaw of a turn. Values are kept in their ranges.
[[nodiscard]] Project transformed(Project project, const Selection& selection, const Transform& transform);

} // namespace railwright
