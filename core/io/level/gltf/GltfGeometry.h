#pragma once

#include "core/io/level/MeshBuilder.h"
#include "core/io/level/gltf/GltfFile.h"

namespace railwright {

/// How many triangles a primitive has, found without reading them. Points and lines have none.
[[nodiscard]] double triangleCountOf(const tinygltf::Model& document, const tinygltf::Primitive& source);

/// A primitive's triangles, with its morph targets applied at the given weights. If it is `skinned`, it has influences.
[[nodiscard]] Primitive readPrimitive(GltfFile& file, const tinygltf::Primitive& source,
                                      const std::vector<double>& weights, bool skinned);

} // namespace railwright
