#pragma once

#include "core/scene/Mesh.h"

#include <optional>

struct RTCBVHTy;
struct RTCDeviceTy;

namespace railwright {

/// A tree of boxes over a mesh, for the questions about spheres that Embree cannot answer. Embree's builder makes it,
/// and each contact is worked out exactly, in doubles.
class SweepTree {
public:
    /// The mesh must outlive it.
    SweepTree(RTCDeviceTy* device, const Mesh& mesh);

    struct Found {
        std::size_t triangle = 0;
        double distance = 0;
    };

    /// The nearest triangle that is less than `reach` away.
    [[nodiscard]] std::optional<Found> nearest(Vec3 point, double reach) const;

    /// The first triangle met by a sphere whose centre goes along the ray from its origin.
    [[nodiscard]] std::optional<Found> sweep(const Ray& ray, double radius) const;

    struct Node;

private:
    /// Finds the triangle of least `measure` under `limit`. `bound` is no more than that of anything in a box.
    template <class Bound, class Measure>
    static void search(const Node& node, const Bound& bound, const Measure& measure, double& limit,
                       std::optional<Found>& best);

    const Mesh& m_mesh;
    std::unique_ptr<RTCBVHTy, void (*)(RTCBVHTy*)> m_memory;
    const Node* m_root = nullptr;
};

} // namespace railwright
