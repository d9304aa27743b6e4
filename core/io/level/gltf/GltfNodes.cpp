#include "core/io/level/gltf/GltfNodes.h"

#include "core/io/level/Hierarchy.h"

#include <set>

namespace railwright {

namespace {

/// The roots of the default scene, or else of the first scene, or else every node that has no parent.
std::vector<int> rootsOf(const tinygltf::Model& document, const std::vector<ParentLink>& links) {
    std::set<std::int64_t> taken;
    for (const ParentLink link : links)
        taken.insert(link.child);
    std::vector<int> roots;
    if (!document.scenes.empty()) {
        taken.clear();
        roots = itemAt(document.scenes, std::max(document.defaultScene, 0), "scene").nodes;
    }
    for (int node = 0; document.scenes.empty() && node < std::ssize(document.nodes); ++node)
        roots.push_back(node);
    std::erase_if(roots, [&](int node) { return !taken.insert(node).second; });
    return roots;
}

} // namespace

NodePose restPoseOf(const tinygltf::Node& node) {
    NodePose pose;
    if (const std::vector<double>& t = node.translation; t.size() == 3)
        pose.translation = {t[0], t[1], t[2]};
    if (const std::vector<double>& r = node.rotation; r.size() == 4)
        pose.rotation = {r[0], r[1], r[2], r[3]};
    if (const std::vector<double>& s = node.scale; s.size() == 3)
        pose.scale = {s[0], s[1], s[2]};
    return pose;
}

Eigen::Affine3d localTransformOf(const tinygltf::Node& node, const NodePose& pose) {
    return node.matrix.size() == 16 ? Eigen::Affine3d(Eigen::Matrix4d(node.matrix.data())) : toEigen(pose);
}

std::vector<SceneNode> sceneNodesOf(const tinygltf::Model& document) {
    constexpr std::size_t mostNodes = 4'000'000;
    std::vector<ParentLink> links;
    for (int parent = 0; parent < std::ssize(document.nodes); ++parent)
        for (const int child : itemAt(document.nodes, parent, "node").children)
            links.push_back({child, parent});
    std::ignore = depthOfHierarchy(links);

    std::vector<SceneNode> nodes;
    const auto add = [&](int index, std::optional<std::size_t> parent) {
        if (nodes.size() == mostNodes)
            throw Error("it is over the limit of 4 million nodes");
        const tinygltf::Node& node = itemAt(document.nodes, index, "node");
        const Eigen::Affine3d local = localTransformOf(node, restPoseOf(node));
        nodes.push_back({index, &node, parent, parent ? Eigen::Affine3d(nodes[*parent].world * local) : local});
    };
    for (const int root : rootsOf(document, links))
        add(root, std::nullopt);
    for (std::size_t next = 0; next < nodes.size(); ++next)
        for (const int child : nodes[next].node->children)
            add(child, next);
    return nodes;
}

} // namespace railwright
