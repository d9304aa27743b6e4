#pragma once

#include "core/bake/GamePose.h"
#include "core/bake/RecordedMotion.h"
#include "core/document/Edit.h"

namespace railwright {

/// Adds a timed rail with yaw keys that reproduces every frame of the recording within 1 cm and 0.5°. The recorded
/// subject is set to replay the rail as its `run`, and gets the look input. Throws an Error if there is no
/// recording to keep.
[[nodiscard]] Edit keepRecording(Project project, const RecordedMotion& recording);

/// Does the same for a stretch of play in a game, within 3 mm and 0.03°, so that a camera 5 m away is within 1 cm too.
/// If the game's clock went back, because it was restarted, the run carries straight on. Throws an Error if the stretch
/// is empty, or the project has no subject to be the player.
[[nodiscard]] Edit keepGamePlay(Project project, const std::vector<GamePose>& poses);

} // namespace railwright
