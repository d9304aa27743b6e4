#pragma once

#include "core/scene/Roles.h"

#include <optional>

struct RTCBVHTy;
struct RTCDeviceTy;

namespace railwright {

/// A bounding volume hierarchy over a mesh, for the sphere queries that Embree cannot answer. Embree's builder makes
/// the tree, and each contact is worked out exactly, in doubles.
class SweepTree {
public:
    /// Builds the tree. The mesh must outlive the tree.
    SweepTree(RTCDeviceTy* device, const Mesh& mesh);

    struct Found {
        std::size_t triangle = 0;
        double distance = 0;
    };

    /// Returns the triangle nearest to a point, if any triangle is less than `reach` away.
    [[nodiscard]] std::optional<Found> nearest(Vec3 point, double reach, RoleFilter filter) const;

    /// Returns the first triangle hit by a sphere whose centre moves along the ray from the ray's origin.
    [[nodiscard]] std::optional<Found> sweep(const Ray& ray, double radius, RoleFilter filter) const;

    struct Node;

private:
    /// Finds the triangle with the smallest `measure` under `limit`. `bound` gives a lower bound on the measure of
    /// every triangle in a box.
    template <class Bound, class Measure>
    static void search(const Node& node, const Bound& bound, const Measure& measure, double& limit,
                       std::optional<Found>& best);

    const Mesh& m_mesh;
    std::unique_ptr<RTCBVHTy, void (*)(RTCBVHTy*)> m_memory;
    const Node* m_root = nullptr;
};

} // namespace railwright
