#pragma once

// Edits that change the order of a rail's points, or which rail the points are in. Times and keys keep their meaning.
// If the selection does not suit an edit, the edit throws an Error that says what to select.

#include "core/bake/Program.h"
#include "core/document/Edit.h"

namespace railwright {

/// Reverses the selected rails, so that each plays the same move backwards. A closed rail keeps its first point.
[[nodiscard]] Edit reverseRails(const Program& program, const Selection& selection);

/// Splits a rail in two at the one selected point, which both halves keep. A closed rail is opened at the point
/// instead.
[[nodiscard]] Edit splitRail(const Program& program, const Selection& selection);

/// Joins two selected open rails at their nearest ends. The rail that comes first in the project keeps its name and
/// direction, and takes over the cameras and subjects that used the other rail.
[[nodiscard]] Edit joinRails(const Program& program, const Selection& selection);

/// The selected rails that are not locked and have a curve. Throws an Error if there are none.
[[nodiscard]] List<BuiltRail> railsToEdit(const Program& program, const Selection& selection);

} // namespace railwright
