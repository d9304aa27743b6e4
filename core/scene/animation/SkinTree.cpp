#include "core/scene/animation/SkinTree.h"

#include <numeric>

namespace railwright {

SkinTree::SkinTree(const Mesh& mesh) : m_triangles(mesh.triangles.size()) {
    std::iota(m_triangles.begin(), m_triangles.end(), 0);
    const auto jointOf = [&](std::uint32_t triangle) {
        const SkinVertex& vertex = mesh.skin.vertices[mesh.triangles[triangle][0]];
        return vertex.joints[0];
    };
    std::ranges::stable_sort(m_triangles, {}, jointOf);
    m_nodes.emplace_back();
    BoxOfJoint boxes;
    for (auto first = m_triangles.begin(); first != m_triangles.end();) {
        const auto last = std::ranges::upper_bound(m_triangles, jointOf(*first), {}, jointOf);
        for (const auto& [joint, bounds] : addBranch(mesh, {first, last}))
            boxes[joint].add(bounds);
        first = last;
    }
    finishNode(0, boxes);
}

SkinTree::BoxOfJoint SkinTree::addBranch(const Mesh& mesh, std::span<std::uint32_t> triangles) {
    constexpr std::size_t mostTrianglesInLeaf = 8;
    const std::size_t index = m_nodes.size();
    m_nodes.emplace_back();
    BoxOfJoint boxes;
    if (triangles.size() <= mostTrianglesInLeaf) {
        m_nodes[index].firstTriangle = static_cast<std::uint32_t>(triangles.data() - m_triangles.data());
        m_nodes[index].triangleCount = static_cast<std::uint32_t>(triangles.size());
        for (const std::uint32_t triangle : triangles) {
            for (const std::uint32_t corner : mesh.triangles[triangle]) {
                const SkinVertex& vertex = mesh.skin.vertices[corner];
                for (std::size_t slot = 0; slot < 4 && vertex.weights.at(slot) > 0; ++slot)
                    boxes[vertex.joints.at(slot)].add(vertex.bindPosition());
            }
        }
    } else {
        const auto placeOf = [&](std::uint32_t triangle) { return mesh.positionOf(mesh.triangles[triangle][0]); };
        Bounds extent;
        for (const std::uint32_t triangle : triangles)
            extent.add(placeOf(triangle));
        const auto widest =
            std::ranges::max(coordinates, {}, [&](auto axis) { return extent.high.*axis - extent.low.*axis; });
        const std::size_t half = triangles.size() / 2;
        std::ranges::nth_element(triangles, triangles.begin() + static_cast<std::ptrdiff_t>(half), {},
                                 [&](std::uint32_t triangle) { return placeOf(triangle).*widest; });
        boxes = addBranch(mesh, triangles.first(half));
        for (const auto& [joint, bounds] : addBranch(mesh, triangles.subspan(half)))
            boxes[joint].add(bounds);
    }
    finishNode(index, boxes);
    return boxes;
}

void SkinTree::finishNode(std::size_t index, const BoxOfJoint& boxes) {
    m_nodes[index].size = static_cast<std::uint32_t>(m_nodes.size() - index);
    m_nodes[index].firstBox = static_cast<std::uint32_t>(m_boxes.size());
    m_nodes[index].boxCount = static_cast<std::uint32_t>(boxes.size());
    for (const auto& [joint, bounds] : boxes)
        m_boxes.push_back({joint, bounds});
}

Bounds SkinTree::boundsOf(const Node& node, const JointTransforms& pose) const {
    Bounds all;
    for (const JointBox& box : std::span(m_boxes).subspan(node.firstBox, node.boxCount))
        all.add(pose[box.joint].around(box.bounds));
    return all;
}

} // namespace railwright
