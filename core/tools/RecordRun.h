#pragma once

#include "core/bake/Run.h"
#include "core/document/Edit.h"

namespace railwright {

/// A timed rail with yaw keys that gives back every frame of the run within 1 cm and 0.5°. Standing still is a hold.
[[nodiscard]] Rail railOf(const Run& run);

/// Adds that rail, and sets the subject to walk it facing by its keys. Throws an Error if there is no run to keep.
[[nodiscard]] Edit keepRun(Project project, const Run& run);

} // namespace railwright
