#pragma once

#include "core/document/Project.h"

namespace railwright::test {

/// A level of pillars with a director, whose player is looked round, teleports twice, and passes through zones. Its
/// cameras have every kind of body and of collision, aim tracks, and groups of unequal heights, one of them of 18. In
/// every fourth game, the player has an aim bone.
[[nodiscard]] Project seededGame(unsigned seed, bool withDollyZoom);

} // namespace railwright::test
