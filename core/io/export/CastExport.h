#pragma once

#include "core/bake/Program.h"
#include "core/io/Json.h"

#include <railwright/Space.h>

namespace railwright {

// The parts of an export with which a game stages a scene. A file is given by its name alone, because the game keeps
// its own copy somewhere else.

[[nodiscard]] Json subjectJson(const BuiltSubject& built, const runtime::Space& space);
[[nodiscard]] Json shotsJson(const Sequence& sequence);
[[nodiscard]] Json audioJson(const Sequence& sequence);

} // namespace railwright
