#pragma once

#include "core/io/level/MeshBuilder.h"
#include "core/io/level/gltf/GltfFile.h"

namespace railwright {

/// The file's materials in order, followed by glTF's default material. A texture that cannot be shown is left out, and
/// named in `warnings`.
[[nodiscard]] std::vector<FileMaterial> readGltfMaterials(GltfFile& file, std::vector<std::string>& warnings);

} // namespace railwright
