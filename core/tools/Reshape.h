#pragma once

// Edits that tidy a rail's shape. Each works on the selected points if there are several, else on the whole rail.

#include "core/bake/Program.h"
#include "core/document/Edit.h"

namespace railwright {

/// Slides points along the curve until they are an equal distance apart.
[[nodiscard]] Edit spaceEvenly(const Program& program, const Selection& selection);

/// Evens out wobbles a little, without shrinking the rail. Ends stay.
[[nodiscard]] Edit smoothRails(const Program& program, const Selection& selection);

/// Drops the points that the curve can do without while staying within `tolerance` metres of what it was.
/// Ends stay, and so does any point with a key, a time, a hold, a pin or a note.
[[nodiscard]] Edit simplifyRails(const Program& program, const Selection& selection, double tolerance);

/// Puts points `height` metres above the floor under them, or above the ground plane where there is none.
[[nodiscard]] Edit keepHeight(const Program& program, const Selection& selection, double height);

} // namespace railwright
