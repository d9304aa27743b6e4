#pragma once

#include "core/survey/WalkableArea.h"
#include "tests/support/Support.h"

namespace railwright::test {

/// A rail that takes the shortest way to a random place up to 35 m off and then to another, with a point about every 3
/// m, as a designer would lay one. Returns nothing if that rail would brush a wall, leave the floor or double back.
[[nodiscard]] std::optional<Rail> ordinaryWalk(const WalkableArea& floor, const SceneSnapshot& world,
                                               SeededRandom& random);

} // namespace railwright::test
