#pragma once

#include "core/io/export/Export.h"

namespace railwright {

/// Writes a glTF file with one animated camera for each chosen take, and returns any warnings to show the user. The
/// file is in glTF's own space whatever the engine, because the engine's importer converts the space.
std::vector<std::string> writeGltf(const Output& output, const Program& program, bool binary,
                                   const Progress& progress = {});

} // namespace railwright
