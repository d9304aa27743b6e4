#pragma once

#include "core/document/Project.h"

namespace railwright {

/// Changes a walk's pace so that it takes so many seconds, or as few as its eases allow. A rail that has beats or holds
/// is timed by those, and stays as it is.
[[nodiscard]] Rail walkLasting(const Rail& rail, double seconds);

/// Keeps subjects from jumping after an edit. If a walk that turns to set off began where its walker stood, and that
/// place has been moved, the walk's first point goes along. Both projects must be staged for the same scene.
[[nodiscard]] Project withWalksJoined(Project edited, const Project& before);

} // namespace railwright
