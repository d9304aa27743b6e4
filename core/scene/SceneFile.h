#pragma once

// What the level reader and the camera reader share. For this folder's source files alone.

#include "core/base/EigenBridge.h"

#include <assimp/scene.h>

#include <functional>

namespace railwright {

struct SceneOptions {
    unsigned steps = 0;         ///< assimp's post-processing flags.
    bool keepsPivots = true;    ///< An FBX node's pivots become nodes of their own.
    std::string whenUnreadable; ///< The start of the Error's cause, to which assimp's own reason is added.
};

/// Reads a file with assimp, and calls `use` with the scene, which lasts only for that call. Throws an Error that
/// names the file if it cannot be read, and passes on whatever `use` throws.
void withScene(const std::string& path, const SceneOptions& options, const std::function<void(const aiScene&)>& use);

[[nodiscard]] Eigen::Affine3d transformOf(const aiNode& node);
/// The root node's transform, into metres with +Y up by the unit and axes that the file declares.
[[nodiscard]] Eigen::Affine3d rootTransformOf(const aiScene& scene, const std::string& path);
/// In lower case.
[[nodiscard]] std::string suffixOf(const std::string& path);

} // namespace railwright
