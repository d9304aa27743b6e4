#pragma once

#include "core/bake/ProjectStage.h"

namespace railwright {

/// Returns the notes of a running camera's latest step on a stage. `built` is what the camera was made from.
[[nodiscard]] FrameNotes notesOf(const BuiltCamera& built, const runtime::RunningCamera& camera,
                                 const runtime::Fading& fading, const ProjectStage& stage);

} // namespace railwright
