#pragma once

#include "core/review/Band.h"

namespace railwright {

/// The rail with as few points moved and added as will follow the band closely enough to have its room and sight.
[[nodiscard]] Rail relayAlong(const Stretch& stretch, const std::vector<Bead>& band, const Progress& progress);

} // namespace railwright
