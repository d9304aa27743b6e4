#pragma once

#include "core/io/level/MeshBuilder.h"

namespace railwright {

/// Reads the default scene of a glTF or GLB file, at rest. Throws an Error that gives the cause.
[[nodiscard]] LevelParts readGltfLevel(const std::string& path);

} // namespace railwright
