#pragma once

#include "core/base/EigenBridge.h"
#include "core/io/level/gltf/GltfFile.h"
#include "core/scene/animation/Skeleton.h"

namespace railwright {

[[nodiscard]] inline Eigen::Affine3d toEigen(const NodePose& pose) {
    return Eigen::Translation3d(toEigen(pose.translation)) * toEigen(pose.rotation).normalized() *
           Eigen::Scaling(toEigen(pose.scale));
}

[[nodiscard]] NodePose restPoseOf(const tinygltf::Node& node);

/// A node's transform within its parent, from its matrix if it has one, and otherwise from `pose`.
[[nodiscard]] Eigen::Affine3d localTransformOf(const tinygltf::Node& node, const NodePose& pose);

/// One place of a node in the scene's hierarchy.
struct SceneNode {
    int index = 0; ///< Of the node in the document.
    const tinygltf::Node* node = nullptr;
    std::optional<std::size_t> parent; ///< An earlier index in the same list.
    Eigen::Affine3d world;             ///< At rest.
};

/// The nodes of the file's default scene, with parents before their children. Throws an Error if the hierarchy is
/// damaged or too deep.
[[nodiscard]] std::vector<SceneNode> sceneNodesOf(const tinygltf::Model& document);

} // namespace railwright
