#pragma once

#include "core/io/level/MeshBuilder.h"

namespace railwright {

/// Reads an OBJ or FBX file with assimp. Throws an Error that gives the cause.
[[nodiscard]] LevelParts readAssimpLevel(const std::string& path);

} // namespace railwright
