#pragma once

#include "core/scene/SceneSnapshot.h"

namespace railwright {

/// Returns a cut-away height, in metres, that removes the ceiling of the level's main floor and leaves the walls.
[[nodiscard]] double usualCutawayHeight(const SceneSnapshot& scenery);

} // namespace railwright
