#pragma once

#include "core/survey/Suspects.h"

namespace railwright {

/// Suspects of one rule and one camera, in cells that touch.
struct Patch {
    std::vector<const Suspect*> suspects; ///< One for each cell. Those deepest within the patch come first.
    std::vector<CellIndex> cells;
    double area = 0;
};

/// Gathers suspects into patches. The errors come first, and then the larger patches.
[[nodiscard]] std::vector<Patch> patchesOf(const std::vector<Suspect>& suspects, const WalkableArea& floor,
                                           const Routes& routes);

} // namespace railwright
