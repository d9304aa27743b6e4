#pragma once

#include "core/bake/Run.h"
#include "core/document/Edit.h"

namespace railwright {

/// Adds a timed rail with yaw keys that gives back every frame of the run within 1 cm and 0.5°, and sets the subject
/// to walk it facing by its keys. Throws an Error if there is no run to keep.
[[nodiscard]] Edit keepRun(Project project, const Run& run);

} // namespace railwright
