#pragma once

#include "core/scene/Stage.h"

namespace railwright {

/// A height at which cutting the level away takes the ceiling off its main floor, and leaves the walls standing.
[[nodiscard]] double usualCutawayHeight(const Stage& scenery);

} // namespace railwright
