#pragma once

#include "core/bake/RecordedMotion.h"
#include "tests/support/Support.h"

namespace railwright::test {

/// Records a player who runs, walks, stops, jumps and looks round with the mouse, from a place on a level's floor. The
/// player moves along the axes of its own look, and respawns after a fall into nothing.
[[nodiscard]] RecordedMotion seededPlay(const SceneSnapshot& world, const Subject& subject, Vec3 start, double seconds,
                                        SeededRandom& random);

} // namespace railwright::test
