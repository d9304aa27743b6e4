#pragma once

#include "core/io/Export.h"

namespace railwright {

/// One animated camera for each chosen take, in glTF's own space whatever the engine: its importer converts it.
[[nodiscard]] ExportFile gltfOf(const Program& program, bool binary, const Progress& progress = {});

} // namespace railwright
