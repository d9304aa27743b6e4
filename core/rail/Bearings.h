#pragma once

#include "core/base/Maths.h"

#include <railwright/Rail.h>
#include <span>

namespace railwright {

struct ArcLengthFits;

/// Two up vectors at right angles, carried along one segment without twist (parallel transport). Transport is linear,
/// so any up vector that enters the segment stays the same blend of these two throughout, and an unchanged segment
/// never needs to be computed again.
struct TransportedFrame {
    Vec3 first;
    Vec3 second;
    double yaw = 0; ///< The heading in degrees, or NaN where the rail is vertical.
};

/// Returns a transported frame for the start of each piece, and one for the end of the last piece.
[[nodiscard]] std::vector<TransportedFrame> transportAlong(const runtime::Segment& segment,
                                                           const std::vector<runtime::Piece>& pieces);

/// Carries an up vector and a heading along a rail whose segments, pieces and length are already set. After a lap of a
/// closed rail the up vector does not return to its starting value, so the leftover twist is spread evenly along the
/// rail.
[[nodiscard]] std::vector<runtime::Bearing> bearingsOf(const runtime::Rail& rail, const ArcLengthFits& fits);

} // namespace railwright
