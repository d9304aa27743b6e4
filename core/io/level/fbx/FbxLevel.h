#pragma once

#include "core/io/level/MeshBuilder.h"

namespace railwright {

/// Reads the meshes, materials, skins and clips of an FBX file. Throws an Error that gives the cause.
[[nodiscard]] LevelParts readFbxLevel(const std::string& path);

} // namespace railwright
