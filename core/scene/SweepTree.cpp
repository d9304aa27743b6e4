#include "core/scene/SweepTree.h"

#include "core/scene/Embree.h"
#include "core/scene/Triangle.h"

#include <new>

namespace railwright {

namespace {

constexpr unsigned mostInLeaf = 4;

/// A bounding box, relative to the mesh's origin.
struct Box {
    std::array<float, 3> low{};
    std::array<float, 3> high{};
};

} // namespace

struct SweepTree::Node {
    Box box;
    std::uint32_t count = 0; ///< The number of triangles in a leaf, or 0 for a node with children.
    std::array<std::uint32_t, mostInLeaf> triangles{};
    std::array<Node*, 2> children{};
};

namespace {

using Node = SweepTree::Node;

Node* newNode(RTCThreadLocalAllocator allocator) {
    return new (rtcThreadLocalAlloc(allocator, sizeof(Node), alignof(Node))) Node;
}

void grow(Box& box, const Box& other) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        box.low[axis] = std::min(box.low[axis], other.low[axis]);
        box.high[axis] = std::max(box.high[axis], other.high[axis]);
    }
}

template <class Embree>
Box boxOf(const Embree& bounds) {
    return {{bounds.lower_x, bounds.lower_y, bounds.lower_z}, {bounds.upper_x, bounds.upper_y, bounds.upper_z}};
}

std::vector<RTCBuildPrimitive> primitivesOf(const Mesh& mesh) {
    std::vector<RTCBuildPrimitive> primitives;
    primitives.reserve(mesh.triangles.size());
    for (const auto& corners : mesh.triangles) {
        Box box{mesh.vertices[corners[0]].position, mesh.vertices[corners[0]].position};
        for (const std::uint32_t corner : corners)
            grow(box, {mesh.vertices[corner].position, mesh.vertices[corner].position});
        primitives.push_back({box.low[0], box.low[1], box.low[2], 0, box.high[0], box.high[1], box.high[2],
                              static_cast<unsigned>(primitives.size())});
    }
    return primitives;
}

} // namespace

SweepTree::SweepTree(RTCDevice device, const Mesh& mesh) : m_mesh(mesh), m_memory(rtcNewBVH(device), rtcReleaseBVH) {
    throwIfEmbreeFailed(device);
    std::vector<RTCBuildPrimitive> primitives = primitivesOf(mesh);
    RTCBuildArguments build = rtcDefaultBuildArguments();
    build.bvh = m_memory.get();
    build.maxDepth = 64;
    build.minLeafSize = build.maxLeafSize = mostInLeaf;
    build.primitives = primitives.data();
    build.primitiveCount = build.primitiveArrayCapacity = primitives.size();
    build.createNode = [](RTCThreadLocalAllocator allocator, unsigned, void*) -> void* { return newNode(allocator); };
    build.setNodeChildren = [](void* node, void** children, unsigned count, void*) {
        for (unsigned index = 0; index < count; ++index)
            static_cast<Node*>(node)->children.at(index) = static_cast<Node*>(children[index]);
    };
    build.setNodeBounds = [](void* node, const RTCBounds** bounds, unsigned count, void*) {
        Box& box = static_cast<Node*>(node)->box = boxOf(*bounds[0]);
        grow(box, boxOf(*bounds[count - 1]));
    };
    build.createLeaf = [](RTCThreadLocalAllocator allocator, const RTCBuildPrimitive* held, std::size_t count,
                          void*) -> void* {
        Node* leaf = newNode(allocator);
        leaf->box = boxOf(held[0]);
        for (; leaf->count < count; ++leaf->count) {
            grow(leaf->box, boxOf(held[leaf->count]));
            leaf->triangles.at(leaf->count) = held[leaf->count].primID;
        }
        return leaf;
    };
    m_root = static_cast<const Node*>(rtcBuildBVH(&build));
    throwIfEmbreeFailed(device);
}

template <class Bound, class Measure>
void SweepTree::search(const Node& node, const Bound& bound, const Measure& measure, double& limit,
                       std::optional<Found>& best) {
    for (std::uint32_t index = 0; index < node.count; ++index) {
        if (const double value = measure(node.triangles[index]); value < limit) {
            limit = value;
            best = {node.triangles[index], value};
        }
    }
    if (node.count > 0)
        return;
    const std::array<double, 2> bounds{bound(node.children[0]->box), bound(node.children[1]->box)};
    const std::size_t nearer = bounds[1] < bounds[0] ? 1 : 0;
    for (const std::size_t child : {nearer, 1 - nearer})
        if (bounds[child] < limit)
            search(*node.children[child], bound, measure, limit, best);
}

std::optional<SweepTree::Found> SweepTree::nearest(Vec3 point, double reach, RoleFilter filter) const {
    const Vec3 local = point - m_mesh.origin;
    const auto bound = [&](const Box& box) {
        const auto gap = [&](std::size_t axis, double at) {
            return std::max({box.low[axis] - at, at - box.high[axis], 0.0});
        };
        return length(Vec3{gap(0, local.x), gap(1, local.y), gap(2, local.z)});
    };
    std::optional<Found> best;
    search(
        *m_root, bound,
        [&](std::size_t triangle) {
            return filter.accepts(m_mesh, triangle) ? distance(point, nearestOn(m_mesh.cornersOf(triangle), point))
                                                    : infinity;
        },
        reach, best);
    return best;
}

std::optional<SweepTree::Found> SweepTree::sweep(const Ray& ray, double radius, RoleFilter filter) const {
    const Vec3 local = ray.origin - m_mesh.origin;
    const std::array start{local.x, local.y, local.z};
    const auto inverseOf = [](double value) { return 1 / std::copysign(std::max(std::abs(value), 1e-30), value); };
    const std::array perMetre{inverseOf(ray.direction.x), inverseOf(ray.direction.y), inverseOf(ray.direction.z)};
    const double margin = radius + 1e-9;
    // The lower bound for a box is the distance at which the sphere's centre enters that box, grown by the radius.
    const auto bound = [&](const Box& box) {
        double enters = 0;
        double leaves = infinity;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const double low = (box.low[axis] - margin - start[axis]) * perMetre[axis];
            const double high = (box.high[axis] + margin - start[axis]) * perMetre[axis];
            enters = std::max(enters, std::min(low, high));
            leaves = std::min(leaves, std::max(low, high));
        }
        return enters <= leaves ? enters : infinity;
    };
    std::optional<Found> best;
    double limit = ray.to;
    search(
        *m_root, bound,
        [&](std::size_t triangle) {
            return filter.accepts(m_mesh, triangle)
                       ? sweepOnto(m_mesh.cornersOf(triangle), ray.origin, ray.direction, radius).value_or(infinity)
                       : infinity;
        },
        limit, best);
    return best;
}

} // namespace railwright
