#pragma once

#include "core/solve/cover/Cutting.h"

namespace railwright {

/// The note on each camera that covering makes.
inline constexpr std::string_view coverNote = "Made by Cover Scene.";

/// Whether an earlier cover made a camera, and nobody has changed it since.
[[nodiscard]] bool isFromCover(const Camera& camera);

/// Returns the cameras to cut among: the designer's own that can be played, or else those from an earlier cover. Throws
/// an Error if there are none.
[[nodiscard]] List<BuiltCamera> ownCamerasOf(const Program& program, const Sequence& sequence);

/// Returns a sentence for each cue during which a cut never shows the speaker. Throws an Error if no camera ever shows
/// any of the cast.
[[nodiscard]] std::vector<std::string> unseenSpeakersIn(const std::vector<ChosenShot>& cut,
                                                        const std::vector<SceneStep>& steps,
                                                        const std::vector<CoveringCamera>& cameras);

} // namespace railwright
