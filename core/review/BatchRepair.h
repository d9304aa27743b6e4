#pragma once

// Mends many faults of one rail in a single pass, with no check in between. A check costs as much as the whole take,
// so checking after each fault would make the cost grow with the square of the faults.

#include "core/review/HarmGuard.h"

#include <span>

namespace railwright {

/// Each takes findings that repair can act on, all on the one rail, and gives that rail with the first plain answer to
/// each finding. A finding with no plain answer is passed over. They give nothing if none had an answer.
[[nodiscard]] std::optional<Rail> rerouteAll(const CheckedProgram& now, Id rail, std::span<const Finding> errors,
                                             const Progress& progress);
[[nodiscard]] std::optional<Rail> retimeAll(const CheckedProgram& now, Id rail, std::span<const Finding> warnings,
                                            const Progress& progress);

} // namespace railwright
