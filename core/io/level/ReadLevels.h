#pragma once

#include "core/bake/Program.h"

namespace railwright {

/// Reads every level and model of a project, on the calling thread. Throws an Error for the first file that cannot be
/// read.
[[nodiscard]] LevelAssets readLevels(const Project& project);

/// What cannot be shown in each of the levels, as messages that start with the file's path.
[[nodiscard]] std::vector<std::string> warningsOf(const LevelAssets& levels);

} // namespace railwright
