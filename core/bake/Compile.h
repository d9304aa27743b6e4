#pragma once

#include "core/bake/Program.h"

namespace railwright {

/// Builds whatever differs from `earlier`. It never fails: unfinished work becomes a part with a problem.
[[nodiscard]] Program compile(const Project& project, const LevelModels& levels = {}, const Program& earlier = {});

/// Reads every level of a project, there and then. Throws an Error for the first that cannot be read.
[[nodiscard]] LevelModels readLevels(const Project& project);

} // namespace railwright
