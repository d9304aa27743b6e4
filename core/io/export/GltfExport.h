#pragma once

#include "core/io/export/Export.h"

namespace railwright {

/// The contents of a glTF file, with any warnings to show the user.
struct GltfExport {
    std::string bytes;
    std::vector<std::string> warnings;
};

/// Exports a glTF file with one animated camera for each chosen take. The file is in glTF's own space whatever the
/// engine, because the engine's importer converts the space.
[[nodiscard]] GltfExport gltfOf(const Program& program, bool binary, const Progress& progress = {});

} // namespace railwright
