#pragma once

#include "core/survey/reach/StandingRoom.h"

namespace railwright {

/// Returns the standing room that is not among the `reached` cells of a floor. Beyond the floor's tiles, a very large
/// level is measured on a coarser grid.
[[nodiscard]] std::vector<UnreachedFloor> unreachedFloorOf(const Player& player, const StandingRoom& room,
                                                           const WalkableArea& floor, const std::vector<bool>& reached);

} // namespace railwright
