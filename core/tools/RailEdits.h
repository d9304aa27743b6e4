#pragma once

// Edits that change the order of a rail's points, or which rail they are in. Times and keys keep their meaning.
// Each throws an Error that says what to select, if the selection does not suit it.

#include "core/bake/Program.h"
#include "core/document/Edit.h"

namespace railwright {

/// The same ride backwards. A closed rail keeps its first point.
[[nodiscard]] Edit reverseRails(const Program& program, const Selection& selection);

/// At the one selected point, which both halves keep. A closed rail opens there.
[[nodiscard]] Edit splitRail(const Program& program, const Selection& selection);

/// Two open rails, at their nearest ends. The earlier keeps its name and direction, and takes over the other's riders.
[[nodiscard]] Edit joinRails(const Program& program, const Selection& selection);

/// The selected rails that are not locked and have a curve. Throws if there is none.
[[nodiscard]] List<BuiltRail> railsToEdit(const Program& program, const Selection& selection);

} // namespace railwright
