#pragma once

#include "core/rail/Timing.h"

namespace railwright {

/// Works out how whatever rides a rail turns round each point that has tension. Each turn starts early enough, and ends
/// late enough, to stay under `turnRate` degrees a second. `tables` must have the rail's shape and timing.
[[nodiscard]] std::vector<runtime::CornerTurn> cornerTurnsOf(const Rail& rail, const runtime::Rail& tables,
                                                             const std::vector<Arrival>& arrivals, double turnRate);

} // namespace railwright
