#pragma once

// What the level reader and the camera reader share. For this folder's source files alone.

#include "core/base/EigenBridge.h"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

namespace railwright {

/// Null if assimp cannot read it, and then the importer has the reason. The importer owns the scene. Throws an Error
/// for a file that `preflight` refuses.
[[nodiscard]] const aiScene* readScene(Assimp::Importer& importer, const std::string& path, unsigned flags);

[[nodiscard]] Eigen::Affine3d transformOf(const aiNode& node);

/// The root node's transform, into metres with +Y up by the unit and axes that the file declares.
[[nodiscard]] Eigen::Affine3d rootTransformOf(const aiScene& scene, const std::string& path);

/// In lower case.
[[nodiscard]] std::string suffixOf(const std::string& path);

} // namespace railwright
