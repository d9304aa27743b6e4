#pragma once

#include "core/check/CheckContext.h"
#include "core/survey/Playtest.h"

namespace railwright {

/// Returns the faults in the frames of a replay: every error of the check that concerns the player, and each change of
/// camera that flickers or flips the controls.
[[nodiscard]] std::vector<Sighting> sightingsIn(const CheckContext& context, const BuiltSubject& player);

} // namespace railwright
