#pragma once

#include <railwright/Rail.h>

namespace railwright {

/// Carries an up and a heading along a rail whose segments, pieces and length are in place. Round a closed rail
/// the up does not come back to itself, so what is left over is spread evenly along the way.
[[nodiscard]] std::vector<runtime::Bearing> bearingsOf(const runtime::Rail& rail);

} // namespace railwright
