#pragma once

#include "core/base/Maths.h"

#include <railwright/Rail.h>
#include <span>

namespace railwright {

struct Fits;

/// Two ups at right angles, carried along one segment without twist. Carrying is linear, so any up that enters the
/// segment is a blend of the two all the way, and a segment that has not changed need never be walked again.
struct Carried {
    Vec3 first;
    Vec3 second;
    double yaw = 0; ///< NaN where the rail is vertical.
};

/// One for the start of each piece, and one for the end of the last.
[[nodiscard]] std::vector<Carried> carryAlong(const runtime::Segment& segment,
                                              const std::vector<runtime::Piece>& pieces);

/// Carries an up and a heading along a rail whose segments, pieces and length are in place. Round a closed rail
/// the up does not come back to itself, so what is left over is spread evenly along the way.
[[nodiscard]] std::vector<runtime::Bearing> bearingsOf(const runtime::Rail& rail, const Fits& fits);

} // namespace railwright
