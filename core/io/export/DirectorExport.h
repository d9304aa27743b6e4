#pragma once

#include "core/bake/DirectedShots.h"
#include "core/bake/Program.h"
#include "core/io/Json.h"

namespace railwright {

/// Returns what a game needs to run a director live.
[[nodiscard]] Json directorJson(const BuiltDirector& built, const runtime::Space& space);

/// Returns the shots of a director's take, as they fell.
[[nodiscard]] Json directedShotsJson(const Project& project, const std::vector<DirectedShot>& shots);

} // namespace railwright
