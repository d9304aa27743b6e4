#pragma once

// Edits that tidy a rail's shape. Each edit works on the selected points if there are several, and otherwise on the
// whole rail.

#include "core/bake/Program.h"
#include "core/document/Edit.h"

namespace railwright {

/// Slides points along the curve until they are an equal distance apart.
[[nodiscard]] Edit spaceEvenly(const Program& program, const Selection& selection);

/// Smooths out wobbles a little, without shrinking the rail. The end points do not move.
[[nodiscard]] Edit smoothRails(const Program& program, const Selection& selection);

/// Removes as many points as possible while the curve stays within `tolerance` metres of its old shape. The end points
/// are kept, and so is any point with a key, a time, a hold, a pin or a note.
[[nodiscard]] Edit simplifyRails(const Program& program, const Selection& selection, double tolerance);

/// Puts points `height` metres above the floor under them, or above the ground plane where there is no floor.
[[nodiscard]] Edit keepHeight(const Program& program, const Selection& selection, double height);

} // namespace railwright
