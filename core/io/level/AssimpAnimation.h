#pragma once

#include "core/base/EigenBridge.h"
#include "core/scene/animation/Skeleton.h"

#include <assimp/scene.h>
#include <map>

namespace railwright {

[[nodiscard]] inline Eigen::Affine3d toEigen(const aiMatrix4x4& matrix) {
    return Eigen::Affine3d(Eigen::Map<const Eigen::Matrix<float, 4, 4, Eigen::RowMajor>>(&matrix.a1).cast<double>());
}

/// A scene's nodes, with the indices that they have in its skeleton.
struct AssimpNodes {
    std::vector<const aiNode*> inOrder;
    std::map<std::string, std::size_t> byName;
};

/// Fills an empty skeleton with a scene's nodes and clips. `space` becomes the root's transform. The nodes that assimp
/// makes for an FBX node's pivots get no name.
AssimpNodes addSkeleton(Skeleton& skeleton, const aiScene& scene, const Eigen::Affine3d& space);

} // namespace railwright
