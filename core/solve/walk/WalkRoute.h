#pragma once

#include "core/bake/Program.h"

namespace railwright {

/// Returns a rail on which a subject walks from where it is at a second of the screen to a place on the floor. The rail
/// keeps clear of the level and of the rest of the cast, and goes round low furniture rather than over it. It ends as
/// near to the place as there is room to stand, and has no name or timing. Throws an Error if there is no way.
[[nodiscard]] Rail findWalk(const Program& program, const BuiltSubject& walker, double time, Vec3 place);

} // namespace railwright
