#pragma once

// Mends many faults of one rail in a single pass, with no check in between. A check costs as much as the whole take,
// so checking after each fault would make the cost grow with the square of the faults.

#include "core/solve/repair/HarmGuard.h"

#include <span>

namespace railwright {

/// `rerouteAll` and `retimeAll` each take repairable findings that are all on one rail, and return the rail with the
/// first simple fix for each finding applied. A finding with no simple fix is skipped. Both functions return nothing if
/// no finding had a fix.
[[nodiscard]] std::optional<Rail> rerouteAll(const CheckedProgram& now, Id rail, std::span<const Finding> errors,
                                             const Progress& progress);
[[nodiscard]] std::optional<Rail> retimeAll(const CheckedProgram& now, Id rail, std::span<const Finding> warnings,
                                            const Progress& progress);

} // namespace railwright
