#pragma once

#include "core/bake/Program.h"
#include "core/scene/Pick.h"

namespace railwright {

/// What a project's export settings choose.
struct Contents {
    List<BuiltRail> rails; ///< With those that its cameras ride.
    List<BuiltCamera> cameras;
    std::vector<Ref> takes; ///< Cameras and then sequences, whether or not their frames are wanted.
};

/// Throws an Error that names the first chosen thing that is unfinished or gone, or a level that is needed and was
/// not read.
[[nodiscard]] Contents contentsOf(const Program& program);

/// The JSON that a game plays (docs/export-format.md). The same project gives the same bytes.
[[nodiscard]] std::string printExport(const Program& program, const Progress& progress = {});

struct ExportFile {
    std::string bytes;
    std::vector<std::string> warnings;
};

/// glTF where `path` ends in .glb or .gltf, and otherwise the JSON.
[[nodiscard]] ExportFile exportFor(const Program& program, const std::string& path, const Progress& progress = {});

/// What the `pick` command prints.
[[nodiscard]] std::string printPick(const Pick& pick);

} // namespace railwright
