#pragma once

#include "core/scene/Mesh.h"

namespace railwright {

/// A mesh's triangles arranged for drawing: in compact clusters that can be culled, each with simpler versions of
/// itself.
struct DrawMesh {
    /// A range of `triangles` that stands for a whole cluster.
    struct Detail {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        double error = 0; ///< About how far the surface is from the true one, in the mesh's units.
    };

    struct Cluster {
        Bounds bounds;
        std::size_t batch = 0;       ///< The index in `Mesh::batches` of the cluster's material.
        std::vector<Detail> details; ///< The true triangles come first, and each later version is simpler.
    };

    std::vector<std::array<std::uint32_t, 3>> triangles; ///< Indices into the mesh's own vertices.
    std::vector<Cluster> clusters;
};

[[nodiscard]] DrawMesh drawMeshOf(const Mesh& mesh);

struct PosedVertex {
    std::array<float, 3> position; ///< Relative to the mesh's origin, like a `Vertex`.
    std::array<float, 3> normal;   ///< A unit vector, or zero for a triangle that is shaded flat.
};

/// Skins every vertex of a mesh.
void poseVertices(const Mesh& mesh, const JointTransforms& pose, std::span<PosedVertex> posed);

} // namespace railwright
