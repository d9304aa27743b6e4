#pragma once

#include "core/document/Edit.h"

namespace railwright {

// Edits of a zone's corners.

/// Moves a corner towards a point, on the level. A box stays a box, with its opposite corner where it was.
void moveCorner(Zone& zone, std::size_t corner, Vec3 to);

/// Adds a corner after another, and selects it. A box becomes an outline.
[[nodiscard]] Edit insertCorner(Project project, Ref after, Vec3 position);

/// Deletes the selected corners, but leaves each zone at least three.
void removeCorners(Project& project, const Selection& selection);

} // namespace railwright
