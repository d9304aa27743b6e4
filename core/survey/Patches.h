#pragma once

#include "core/survey/WalkableArea.h"

namespace railwright {

/// Divides cells into patches that touch. In each, the cells that lie deepest come first.
[[nodiscard]] std::vector<std::vector<CellIndex>> patchesOf(const std::vector<CellIndex>& cells,
                                                            const WalkableArea& floor);

} // namespace railwright
