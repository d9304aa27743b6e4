#pragma once

#include "core/solve/repair/HarmGuard.h"

namespace railwright {

/// Tries to mend a finding by changing cameras, blends and cuts. It takes the first remedy that mends the finding at no
/// other cost. Failing that it goes on from the most helpful one, for up to three changes, and keeps the best result
/// that at least halves the finding and passes the guard. Returns why nothing was kept, or an empty string if `now` has
/// changed.
[[nodiscard]] std::string mendByRemedies(CheckedProgram& now, const Finding& finding, HarmGuard& guard,
                                         const Progress& progress);

} // namespace railwright
