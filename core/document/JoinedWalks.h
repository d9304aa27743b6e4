#pragma once

#include "core/document/Project.h"

namespace railwright {

/// Keeps subjects from jumping after an edit. If a walk that turns to set off began where its walker stood, and that
/// place has been moved, the walk's first point goes along. Both projects must be staged for the same scene.
[[nodiscard]] Project withWalksJoined(Project edited, const Project& before);

} // namespace railwright
