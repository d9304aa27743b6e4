#pragma once

// Seeded projects with one camera, whose rail goes through something and has a way round.

#include "core/bake/Program.h"

namespace railwright::test {

enum class Obstacle : std::uint8_t { Pillars, Corner, Doorway, ThinWall };
inline constexpr std::array obstacles{Obstacle::Pillars, Obstacle::Corner, Obstacle::Doorway, Obstacle::ThinWall};

/// Every third goes through the very middle of its obstacle, and every other one has a subject walking ahead.
[[nodiscard]] Project blockedRail(Obstacle obstacle, unsigned seed);

/// A free walk through a level, of which the rail keeps too few points. The project already has the level.
[[nodiscard]] Project cutCorners(const Program& level, unsigned seed);

} // namespace railwright::test
