#pragma once

// Seeded projects with one camera, whose rail passes through an obstacle that a detour can avoid.

#include "core/bake/Program.h"

namespace railwright::test {

enum class Obstacle : std::uint8_t { Pillars, Corner, Doorway, ThinWall };
inline constexpr std::array obstacles{Obstacle::Pillars, Obstacle::Corner, Obstacle::Doorway, Obstacle::ThinWall};

/// A project whose rail is blocked by `obstacle`. For every third seed the rail goes through the exact middle of the
/// obstacle, and for every second seed a subject walks ahead of the camera.
[[nodiscard]] Project blockedRail(Obstacle obstacle, unsigned seed);

/// Adds to the project of `level` a rail that cuts through the level's geometry. The rail is made from an unobstructed
/// walk through the level, by keeping too few of the walk's points.
[[nodiscard]] Project cutCorners(const Program& level, unsigned seed);

} // namespace railwright::test
