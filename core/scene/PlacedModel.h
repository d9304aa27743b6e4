#pragma once

#include "core/document/Access.h"
#include "core/scene/Model.h"
#include "core/scene/Placement.h"
#include "core/scene/Triangle.h"
#include "core/scene/animation/Pose.h"

namespace railwright {

/// Where a ray meets a surface, in the world's space.
struct Hit {
    Ref owner;
    std::string object; ///< The name of the prop, the subject, or the object within the level.
    Vec3 position;
    Vec3 normal; ///< The surface normal, on the side that the ray came from.
    double distance = 0;
    std::size_t part = 0; ///< The object's index in `Mesh::objects`.
};

/// One model of one instance, placed in the world at one time. The viewport draws the same triangles that rays hit.
struct PlacedModel {
    Ref owner;
    std::string name;
    Shared<Model> model;
    Placement placement;
    bool hidden = false; ///< The user has hidden the owner in the editor.
    Shared<Roles> roles; ///< Null if every object is solid.
    bool moves = false;  ///< Whether the model may stand elsewhere at another time.
    Shared<Pose> pose;   ///< Null if the model is at rest.

    [[nodiscard]] const JointTransforms* joints() const { return pose ? &pose->joints() : nullptr; }
    /// One of the mesh's triangles, in the world's space.
    [[nodiscard]] Triangle triangleAt(std::size_t triangle) const {
        const auto [a, b, c] = model->mesh().cornersOf(triangle, joints());
        return {placement.toWorld(a), placement.toWorld(b), placement.toWorld(c)};
    }
    [[nodiscard]] const Bounds& localBounds() const { return pose ? pose->bounds() : model->mesh().bounds; }

    [[nodiscard]] Role roleOf(std::size_t object) const { return roles ? roles->at(object) : Role::Solid; }
    [[nodiscard]] RoleFilter filterFor(Surfaces surfaces) const { return {surfaces, roles.get()}; }

    /// Returns the first of the model's surfaces that a ray hits.
    [[nodiscard]] std::optional<Hit> cast(const Ray& ray, Surfaces surfaces) const;
    /// Whether the backs of the model's faces lie within `reach` of a point in all four horizontal directions.
    [[nodiscard]] bool encloses(Vec3 point, double reach, RoleFilter filter) const;
    [[nodiscard]] Bounds bounds() const { return toWorld(localBounds()); }
    /// The world's box around a box that is given in the model's own space.
    [[nodiscard]] Bounds toWorld(const Bounds& local) const;
    /// Returns the bounds of most of the triangles, such as a town without the kilometres of bare ground around it.
    [[nodiscard]] Bounds detailBounds() const;
    /// Returns the name of one of the mesh's objects. An object that has no name goes by the instance's name.
    [[nodiscard]] const std::string& nameOf(std::size_t object) const;
};

[[nodiscard]] inline bool isSubject(const PlacedModel& placed) {
    return placed.owner.kind == Kind::Subject;
}

/// Places one of an instance's models at a time.
[[nodiscard]] PlacedModel placedAt(const Instance& instance, const Shared<Model>& model, double time);

} // namespace railwright
