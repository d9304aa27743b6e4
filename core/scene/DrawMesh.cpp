#include "core/scene/DrawMesh.h"
#include "core/base/EigenBridge.h"

#include <meshoptimizer.h>
#include <span>

namespace railwright {

namespace {

using Corners = std::array<std::uint32_t, 3>;

/// A mesh or a cluster with fewer triangles than these is not worth simplifying.
constexpr std::size_t fewestInSimplifiedMesh = 4000;
constexpr std::size_t fewestInSimplifiedCluster = 96;
/// Past this many triangles, collapsing edges would add many seconds to opening a level, so vertices are merged
/// instead.
constexpr std::size_t mostToCollapse = 1'500'000;

/// One cluster with vertices of its own, because meshoptimizer's time grows with the number of vertices that it is
/// given.
class ClusterSimplifier {
public:
    ClusterSimplifier(const Mesh& mesh, std::span<const Corners> triangles) : m_indices(3 * triangles.size()) {
        std::vector<Vertex> corners;
        corners.reserve(m_indices.size());
        for (const Corners& triangle : triangles)
            for (const std::uint32_t vertex : triangle)
                corners.push_back(mesh.vertices[vertex]);
        m_sources.resize(meshopt_generateVertexRemap(m_indices.data(), nullptr, corners.size(), corners.data(),
                                                     corners.size(), sizeof(Vertex)));
        m_positions.resize(m_sources.size());
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            m_sources[m_indices[corner]] = triangles[corner / 3].at(corner % 3);
            m_positions[m_indices[corner]] = corners[corner].position;
        }
    }

    [[nodiscard]] std::size_t triangleCount() const { return m_indices.size() / 3; }

    /// Reduces the triangles to about a third, and returns how far that moves the surface. Collapsing edges keeps the
    /// shape best, but cannot get past the seams of a faceted model, and merging nearby vertices can.
    double simplify(bool mayCollapse) {
        const float* positions = m_positions.front().data();
        constexpr std::size_t stride = sizeof(m_positions[0]);
        const std::size_t target = triangleCount() / 3 * 3;
        std::vector<std::uint32_t> fewer(m_indices.size());
        float error = 0;
        std::size_t size = mayCollapse ? meshopt_simplify(fewer.data(), m_indices.data(), m_indices.size(), positions,
                                                          m_positions.size(), stride, target, 0.05F, 0, &error)
                                       : m_indices.size();
        if (size > 2 * target)
            size = meshopt_simplifySloppy(fewer.data(), m_indices.data(), m_indices.size(), positions,
                                          m_positions.size(), stride, target, 1, &error);
        fewer.resize(size);
        m_indices = std::move(fewer);
        return error * meshopt_simplifyScale(positions, m_positions.size(), stride);
    }

    void appendTo(std::vector<Corners>& triangles) const {
        for (std::size_t first = 0; first < m_indices.size(); first += 3)
            triangles.push_back(
                {m_sources[m_indices[first]], m_sources[m_indices[first + 1]], m_sources[m_indices[first + 2]]});
    }

private:
    std::vector<std::uint32_t> m_indices;
    std::vector<std::array<float, 3>> m_positions;
    std::vector<std::uint32_t> m_sources; ///< The mesh's index for each of the cluster's vertices.
};

void addCluster(DrawMesh& drawn, const Mesh& mesh, std::size_t batch, std::span<const Corners> triangles) {
    DrawMesh::Cluster& cluster = drawn.clusters.emplace_back(DrawMesh::Cluster{.batch = batch});
    for (const Corners& triangle : triangles)
        for (const std::uint32_t vertex : triangle)
            cluster.bounds.add(mesh.positionOf(vertex));
    const auto addDetail = [&](std::size_t count, double error) {
        cluster.details.push_back(
            {static_cast<std::uint32_t>(drawn.triangles.size() - count), static_cast<std::uint32_t>(count), error});
    };
    drawn.triangles.insert(drawn.triangles.end(), triangles.begin(), triangles.end());
    addDetail(triangles.size(), 0);
    if (mesh.triangles.size() < fewestInSimplifiedMesh)
        return;
    ClusterSimplifier simplifier(mesh, triangles);
    for (double error = 0; simplifier.triangleCount() >= fewestInSimplifiedCluster;) {
        error += simplifier.simplify(mesh.triangles.size() <= mostToCollapse);
        if (simplifier.triangleCount() == 0 || simplifier.triangleCount() >= cluster.details.back().count)
            break;
        simplifier.appendTo(drawn.triangles);
        addDetail(simplifier.triangleCount(), error);
    }
}

/// Halves the triangles across their longest extent until each part is small enough to be a cluster.
void addClusters(DrawMesh& drawn, const Mesh& mesh, std::size_t batch, std::span<Corners> triangles) {
    // Each cluster costs a draw call, so a large mesh gets large clusters.
    if (triangles.size() <= std::max<std::size_t>(4096, mesh.triangles.size() / 48)) {
        // The file's order is best for the graphics driver's vertex cache.
        std::ranges::sort(triangles, {}, [](const Corners& triangle) { return triangle[0]; });
        addCluster(drawn, mesh, batch, triangles);
        return;
    }
    Bounds extent;
    for (const Corners& triangle : triangles)
        extent.add(mesh.positionOf(triangle[0]));
    const Vec3 size = extent.high - extent.low;
    const std::size_t axis =
        std::ranges::max({0U, 1U, 2U}, {}, [&](unsigned index) { return size.*coordinates.at(index); });
    const std::size_t half = triangles.size() / 2;
    std::ranges::nth_element(triangles, triangles.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](const Corners& triangle) { return mesh.vertices[triangle[0]].position[axis]; });
    addClusters(drawn, mesh, batch, triangles.first(half));
    addClusters(drawn, mesh, batch, triangles.subspan(half));
}

} // namespace

DrawMesh drawMeshOf(const Mesh& mesh) {
    DrawMesh drawn;
    std::vector<Corners> triangles = mesh.triangles;
    drawn.triangles.reserve(triangles.size() * 8 / 5);
    for (std::size_t index = 0; index < mesh.batches.size(); ++index)
        addClusters(drawn, mesh, index,
                    std::span(triangles).subspan(mesh.batches[index].firstTriangle, mesh.batches[index].triangleCount));
    return drawn;
}

void poseVertices(const Mesh& mesh, const JointTransforms& pose, std::span<PosedVertex> posed) {
    std::vector<Eigen::Matrix4f> joints(pose.size(), Eigen::Matrix4f::Zero());
    for (std::size_t index = 0; index < pose.size(); ++index) {
        const Affine& joint = pose[index];
        joints[index].topRows<3>() << toEigen(joint.x).cast<float>(), toEigen(joint.y).cast<float>(),
            toEigen(joint.z).cast<float>(), toEigen(joint.origin - mesh.origin).cast<float>();
    }
    for (std::size_t index = 0; index < posed.size(); ++index) {
        const auto& [p, n, indices, weights] = mesh.skin.vertices[index];
        Eigen::Matrix4f blend = joints[indices[0]] * weights[0];
        for (std::size_t slot = 1; slot < indices.size() && weights[slot] > 0; ++slot)
            blend += joints[indices[slot]] * weights[slot];
        const Eigen::Vector4f position = blend * Eigen::Vector4f(p[0], p[1], p[2], 1);
        const Eigen::Vector4f normal = (blend * Eigen::Vector4f(n[0], n[1], n[2], 0)).normalized();
        posed[index] = {{position.x(), position.y(), position.z()}, {normal.x(), normal.y(), normal.z()}};
    }
}

} // namespace railwright
