#pragma once

#include "core/solve/compose/ShotGeometry.h"

namespace railwright {

/// Returns ways of looking at `subject` past `listener`, from either side and with several lenses. The lens and the
/// size fix how far back the camera stands, and it swings round until the listener is at the side of the picture.
[[nodiscard]] std::vector<ShotCandidate> overShoulderCandidates(const NamedShot& shot, const Actor& subject,
                                                                const Actor& listener, double aspect);

} // namespace railwright
