#pragma once

#include "core/document/Access.h"
#include "core/scene/Model.h"

namespace railwright {

/// Where a model stands: scaled evenly, turned, then moved. Moving a level never touches its triangles.
struct Placement {
    Vec3 position;
    Quat rotation;
    double scale = 1;

    [[nodiscard]] Vec3 toWorld(Vec3 local) const { return position + rotation * local * scale; }
    [[nodiscard]] Vec3 toLocal(Vec3 world) const { return inverse(rotation) * (world - position) / scale; }
    [[nodiscard]] Ray toLocal(const Ray& ray) const {
        return {toLocal(ray.origin), inverse(rotation) * ray.direction, ray.from / scale, ray.to / scale};
    }
};

struct Hit {
    Ref owner;
    std::string object; ///< The name of the prop, the subject, or the object within the level.
    Vec3 position;
    Vec3 normal; ///< On the side that the ray came from.
    double distance = 0;
    std::size_t part = 0; ///< Which of the owner's objects.
};

/// A level, prop or subject as it stands in the world. The viewport draws the very triangles that rays meet.
struct Solid {
    Ref owner;
    std::string name;
    Shared<Model> model;
    Placement placement;

    /// The nearest of its surfaces on a ray.
    [[nodiscard]] std::optional<Hit> cast(const Ray& ray) const;
    [[nodiscard]] Bounds bounds() const;

    /// Round where its detail is: a town without the kilometres of bare ground about it.
    [[nodiscard]] Bounds heart() const;

    /// The name of one of its mesh's objects.
    [[nodiscard]] const std::string& nameOf(std::size_t object) const;
};

[[nodiscard]] inline bool isSubject(const Solid& solid) {
    return solid.owner.kind == Kind::Subject;
}

/// Everything that can be seen and hit.
struct Stage {
    std::vector<Solid> solids;

    /// The nearest surface on the ray, passing over any solid that `skip` picks out.
    [[nodiscard]] std::optional<Hit> cast(Ray ray, bool (*skip)(const Solid&) = nullptr) const;

    /// The height of the first surface straight below a point, counting one that the point lies on. A subject is no
    /// floor.
    [[nodiscard]] std::optional<double> floorBelow(Vec3 point) const;

    template <class Predicate>
    [[nodiscard]] Stage without(const Predicate& unwanted) const {
        Stage rest = *this;
        std::erase_if(rest.solids, unwanted);
        return rest;
    }
};

} // namespace railwright
