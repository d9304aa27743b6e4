#pragma once

#include "core/io/level/MeshBuilder.h"

namespace railwright {

/// Reads an OBJ file and its material libraries with assimp. Throws an Error that gives the cause.
[[nodiscard]] LevelParts readObjLevel(const std::string& path);

} // namespace railwright
