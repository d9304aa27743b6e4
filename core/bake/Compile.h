#pragma once

#include "core/bake/Program.h"

namespace railwright {

/// Builds whatever differs from `earlier`. It never fails: unfinished work becomes a part with a problem.
[[nodiscard]] Program compile(const Project& project, const LevelModels& levels = {}, const Program& earlier = {},
                              Shared<Run> run = {});

/// The same, with the levels and the run that `earlier` has.
[[nodiscard]] Program recompile(const Project& project, const Program& earlier);

/// The project at another frame rate or aspect. It still ships in its own aspect, so collision still leaves room
/// for that. Throws an Error that names the setting if it is out of range.
[[nodiscard]] Project outputAs(Project project, std::optional<double> fps, const std::optional<std::string>& aspect);

/// Throws an Error if so many takes together are too long to be held baked. `job` is "an export" or the like.
void requireFewerFrames(const Program& program, const std::vector<Ref>& takes, std::size_t most, std::string_view job);

/// Whether any camera's frames depend on the levels.
[[nodiscard]] bool needsLevels(const Project& project);

/// Reads every level of a project, there and then. Throws an Error for the first that cannot be read.
[[nodiscard]] LevelModels readLevels(const Project& project);

} // namespace railwright
