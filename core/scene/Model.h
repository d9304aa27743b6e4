#pragma once

#include "core/scene/DrawMesh.h"
#include "core/scene/SweepTree.h"
#include "core/scene/animation/SkinTree.h"

#include <functional>
#include <mutex>

struct RTCSceneTy;

namespace railwright {

/// A point on a mesh that a query has found, in the mesh's own space.
struct MeshPoint {
    Vec3 position;
    Vec3 normal; ///< Points from the surface towards the ray's start or the sphere's centre.
    double distance = 0;
    std::size_t triangle = 0;
    bool back = false; ///< True if a ray hit the back of the triangle, as the triangle's winding defines the back.
};

/// A mesh that answers geometric queries, with an Embree index unless the mesh is tiny.
/// Any thread may query a model. A query with a `pose` sees the mesh's skin in that pose, and any other sees it at
/// rest.
class Model {
public:
    explicit Model(Mesh mesh);

    [[nodiscard]] const Mesh& mesh() const { return m_mesh; }

    /// Returns the first hit on the ray. Embree finds the triangle in floats, and the point of the hit is then worked
    /// out in doubles.
    [[nodiscard]] std::optional<MeshPoint> cast(const Ray& ray, RoleFilter filter = {},
                                                const JointTransforms* pose = nullptr) const;

    /// Returns the point of the mesh that is nearest to `point`, if it is less than `reach` away.
    [[nodiscard]] std::optional<MeshPoint> nearest(Vec3 point, double reach, RoleFilter filter = {},
                                                   const JointTransforms* pose = nullptr) const;

    /// Returns the first contact of a sphere whose centre moves along the ray.
    [[nodiscard]] std::optional<MeshPoint> sweep(const Ray& ray, double radius, RoleFilter filter = {},
                                                 const JointTransforms* pose = nullptr) const;

    /// Calls `visit` with every triangle within `reach` of a point, and with some others close by.
    void forEachNear(Vec3 point, double reach, const std::function<void(std::size_t triangle)>& visit,
                     const JointTransforms* pose = nullptr) const;
    [[nodiscard]] Bounds boundsIn(const JointTransforms& pose) const { return m_skinTree->boundsIn(pose); }

    /// Returns the tree that `nearest` and `sweep` search. The tree is built on first use, because only collision and
    /// repair need it.
    const SweepTree& sweepTree() const; // NOLINT(modernize-use-nodiscard): also called just to build the tree early.
    /// Returns the triangles as they are arranged for drawing, which is done on first use.
    const DrawMesh& drawMesh() const; // NOLINT(modernize-use-nodiscard)

private:
    [[nodiscard]] MeshPoint touching(SweepTree::Found found, Vec3 centre, const JointTransforms* pose) const;
    /// Returns the triangle with the smallest `measure` under `limit`, without Embree. In a pose, only the triangles
    /// are measured whose box `mayBeat(box, least)` the least measure so far.
    template <class MayBeat, class Measure>
    [[nodiscard]] std::optional<SweepTree::Found> least(const JointTransforms* pose, double limit,
                                                        const MayBeat& mayBeat, const Measure& measure) const;

    Mesh m_mesh;
    bool m_alwaysBlocksSight;
    std::unique_ptr<SkinTree> m_skinTree; ///< Null unless the mesh has a skin.
    std::unique_ptr<RTCSceneTy, void (*)(RTCSceneTy*)> m_scene;
    mutable std::once_flag m_sweepTreeBuilt;
    mutable std::unique_ptr<SweepTree> m_sweepTree;
    mutable std::once_flag m_drawMeshBuilt;
    mutable DrawMesh m_drawMesh;
};

} // namespace railwright
