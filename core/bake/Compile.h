#pragma once

#include "core/bake/Program.h"

namespace railwright {

/// Compiles a project into a program, and rebuilds only the parts that differ from `earlier`. Compiling never fails:
/// unfinished work becomes a part with a `problem`.
[[nodiscard]] Program compile(const Project& project, const LevelAssets& levels = {}, const Program& earlier = {},
                              Shared<RecordedMotion> recording = {});

/// Compiles the project with the levels and the recording of `earlier`, after a solver has changed it. The result is
/// staged for a sequence only if `earlier` is.
[[nodiscard]] Program recompile(const Project& project, const Program& earlier);

/// Returns the program in which to work on a take: for a sequence that owns its cast, its stage with all of the
/// project's cameras, and otherwise `whole` itself. `earlier` is the last such program.
[[nodiscard]] Program compileScene(const Program& whole, Id take, const Program& earlier = {});

/// Returns a program with only one director and its cameras, in which its player follows a recording. `whole` gives
/// the rails and the scenery, so its project need not list the props.
[[nodiscard]] Program compileReplay(const Program& whole, const Shared<Director>& director,
                                    Shared<RecordedMotion> recording);

/// Returns the project with another frame rate or aspect. The original aspect stays among the aspects that the game
/// ships in, so collision still leaves clearance for it. Throws an Error that names the setting if a value is out of
/// range.
[[nodiscard]] Project withOutputFormat(Project project, std::optional<double> fps,
                                       const std::optional<std::string>& aspect);

/// Throws an Error if the takes have more than `most` frames in all, which would be too many to hold baked. `job` names
/// the work in the message, such as "an export".
void requireFewerFrames(const Program& program, const std::vector<Ref>& takes, std::size_t most, std::string_view job);

/// Whether any subject's place or shape, in any scene, depends on the files of levels or models.
[[nodiscard]] bool castUsesFiles(const Project& project);

/// Whether any camera's frames or any subject depend on the files of levels or models.
[[nodiscard]] bool needsLevels(const Project& project);

/// Adds the scenes of a program's subjects. Each stays the same pointer as in `earlier` for as long as its subjects do.
void addCast(Program& program, const Program& earlier);

} // namespace railwright
