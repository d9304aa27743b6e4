#pragma once

#include "core/scene/animation/Skeleton.h"

namespace railwright {

/// Ties vertices to a node. A rigid object has one joint, which is its own node.
struct Joint {
    std::size_t node = 0;
    Affine bind; ///< From the space of the vertices to the node's.
};

/// For each joint, the transform from the space of its vertices to the mesh's, in one pose.
using JointTransforms = std::vector<Affine>;

/// A vertex before any pose, with the four joints that move it most. The weights add up to 1, with the greatest first.
struct SkinVertex {
    std::array<float, 3> position{};
    std::array<float, 3> normal{};
    std::array<std::uint32_t, 4> joints{};
    std::array<float, 4> weights{1, 0, 0, 0};

    [[nodiscard]] Vec3 bindPosition() const { return {position[0], position[1], position[2]}; }
    [[nodiscard]] Vec3 positionIn(const JointTransforms& pose) const;
    [[nodiscard]] Vec3 normalIn(const JointTransforms& pose) const;
};

/// What moves a mesh's vertices.
struct Skin {
    std::vector<Joint> joints;
    std::vector<SkinVertex> vertices; ///< One for each of the mesh's vertices, or none if the mesh never moves.
};

/// Turns a mix of clips into the transforms of a list of joints.
class JointSolver {
public:
    JointSolver() = default;
    JointSolver(const Skeleton& skeleton, std::vector<Joint> joints) : m_joints(std::move(joints)) {
        std::vector<std::size_t> nodes(m_joints.size());
        std::ranges::transform(m_joints, nodes.begin(), &Joint::node);
        m_nodes = NodeSolver(skeleton, nodes);
    }

    [[nodiscard]] JointTransforms solve(const Skeleton& skeleton, const ClipMix& mix) const {
        JointTransforms transforms = m_nodes.solve(skeleton, mix);
        for (std::size_t joint = 0; joint < m_joints.size(); ++joint)
            transforms[joint] = transforms[joint] * m_joints[joint].bind;
        return transforms;
    }

private:
    std::vector<Joint> m_joints;
    NodeSolver m_nodes;
};

} // namespace railwright
