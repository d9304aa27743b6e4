#pragma once

#include "core/io/level/gltf/GltfNodes.h"
#include "core/scene/animation/Skeleton.h"

namespace railwright {

/// Every channel of an animation that moves a node or zooms a camera, by the JSON pointer of the property, such as
/// "/nodes/3/rotation" or "/cameras/0/perspective/yfov".
using GltfChannels = std::map<std::string, Keyframes>;
/// The channels of each of the file's animations.
[[nodiscard]] std::vector<GltfChannels> readChannels(GltfFile& file);

/// Adds the file's animations to a skeleton as clips. `skeletonNodes` has the skeleton's index for each node of the
/// document that is in its scene. A damaged animation gets a warning, and moves nothing.
void addClips(Skeleton& skeleton, GltfFile& file, const std::map<int, std::size_t>& skeletonNodes,
              std::vector<std::string>& warnings);

} // namespace railwright
