#pragma once

#include "core/survey/Suspects.h"
#include "core/survey/Walk.h"

namespace railwright {

/// What baking a walk has shown.
struct Confirmation {
    double time = 0;    ///< The second of the walk at which the fault shows.
    std::string object; ///< What hides the player or is clipped, or the camera that a change comes from.
};

/// Bakes a director's take along a walk, and looks for a suspected fault at the walk's end. The rules that a take can
/// break are judged by the check itself.
[[nodiscard]] std::optional<Confirmation> confirm(const Program& program, const BuiltDirector& director,
                                                  const Suspect& suspect, const Walk& walk, const Progress& progress);

} // namespace railwright
