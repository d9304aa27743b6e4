#pragma once

#include "core/bake/Program.h"
#include "core/document/Edit.h"

namespace railwright {

/// Moves the selected parts of the timeline together, by whole frames of the screen and as far as all of them can go.
/// Shots slide between their neighbours, and lines between theirs, so that nothing else moves. The program must be
/// staged for the take that is being edited.
[[nodiscard]] Edit moveInTime(const Program& program, const Selection& selection, double seconds);

} // namespace railwright
