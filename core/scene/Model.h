#pragma once

#include "core/scene/Coarse.h"
#include "core/scene/SweepTree.h"

#include <functional>
#include <mutex>

struct RTCSceneTy;

namespace railwright {

/// A place on a mesh, in the mesh's own space.
struct Touch {
    Vec3 position;
    Vec3 normal; ///< From the surface towards the ray's start or the sphere's centre.
    double distance = 0;
    std::size_t triangle = 0;
    bool back = false; ///< A ray met the back of the triangle, going by its winding.
};

/// A mesh, with an Embree index over it unless it is tiny. Both sides of a triangle count. Any thread may query it.
class Model {
public:
    explicit Model(Mesh mesh);

    [[nodiscard]] const Mesh& mesh() const { return m_mesh; }

    /// The first triangle on the ray. Embree finds it in floats, and the place on it is then worked out in doubles.
    [[nodiscard]] std::optional<Touch> cast(const Ray& ray) const;

    /// The nearest triangle that is less than `reach` away.
    [[nodiscard]] std::optional<Touch> nearest(Vec3 point, double reach) const;

    /// The first contact of a sphere whose centre goes along the ray.
    [[nodiscard]] std::optional<Touch> sweep(const Ray& ray, double radius) const;

    /// Calls `visit` with every triangle within `reach` of a point, and with some others close by.
    void forEachNear(Vec3 point, double reach, const std::function<void(std::size_t triangle)>& visit) const;

    /// What `nearest` and `sweep` search. It is built when first wanted, as only collision and repair do.
    const SweepTree& sweepTree() const; // NOLINT(modernize-use-nodiscard): it is also called to build it early.
    /// This too is made when first wanted.
    const Coarse& coarse() const; // NOLINT(modernize-use-nodiscard)

private:
    [[nodiscard]] Touch touching(SweepTree::Found found, Vec3 centre) const;

    Mesh m_mesh;
    std::unique_ptr<RTCSceneTy, void (*)(RTCSceneTy*)> m_scene;
    mutable std::once_flag m_sweepTreeBuilt;
    mutable std::unique_ptr<SweepTree> m_sweepTree;
    mutable std::once_flag m_coarsened;
    mutable Coarse m_coarse;
};

} // namespace railwright
