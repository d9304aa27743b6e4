#pragma once

#include "core/io/Json.h"

#include <railwright/Export.h>

namespace railwright::test {

/// How far the player turns the view in one step of a recorded run. There are pauses, in which a camera may recentre.
[[nodiscard]] runtime::LookInput lookInputAt(int step);

/// Records a director of scene.railwright, while a player runs through its zones and a game makes every kind of call.
[[nodiscard]] Json directorRunOf(const runtime::Export& exported, const std::string& name);

} // namespace railwright::test
