#pragma once

#include "core/scene/Mesh.h"

#include <map>

namespace railwright {

/// A bounding volume hierarchy over a skinned mesh, which serves every pose without being built again. A node keeps a
/// box for each joint that moves its vertices. A posed vertex is an average of the places that its joints take it to,
/// so it lies within the box around the posed boxes. Under the root there is one branch for the triangles that mostly
/// follow each joint, which keeps a node's boxes few.
class SkinTree {
public:
    /// The mesh must have a skin and at least one triangle.
    explicit SkinTree(const Mesh& mesh);

    [[nodiscard]] Bounds boundsIn(const JointTransforms& pose) const { return boundsOf(m_nodes.front(), pose); }

    /// Calls `visit` with each triangle of every leaf whose posed bounds `touches` accepts. The root is not tested,
    /// because callers have its bounds already.
    template <class Touches, class Visit>
    void forEach(const JointTransforms& pose, const Touches& touches, const Visit& visit) const {
        for (std::size_t at = 1; at < m_nodes.size();) {
            const Node& node = m_nodes[at];
            const bool touched = touches(boundsOf(node, pose));
            for (std::uint32_t index = 0; touched && index < node.triangleCount; ++index)
                visit(m_triangles[node.firstTriangle + index]);
            at += touched ? 1 : node.size;
        }
    }

private:
    struct JointBox {
        std::uint32_t joint = 0;
        Bounds bounds;
    };
    /// Nodes are stored depth first, so skipping `size` nodes skips a whole branch. Only a leaf has triangles.
    struct Node {
        std::uint32_t size = 1;
        std::uint32_t firstBox = 0;
        std::uint32_t boxCount = 0;
        std::uint32_t firstTriangle = 0;
        std::uint32_t triangleCount = 0;
    };
    using BoxOfJoint = std::map<std::uint32_t, Bounds>;

    BoxOfJoint addBranch(const Mesh& mesh, std::span<std::uint32_t> triangles);
    void finishNode(std::size_t index, const BoxOfJoint& boxes);
    [[nodiscard]] Bounds boundsOf(const Node& node, const JointTransforms& pose) const;

    std::vector<Node> m_nodes;
    std::vector<JointBox> m_boxes;
    std::vector<std::uint32_t> m_triangles;
};

} // namespace railwright
