#pragma once

#include "core/base/Maths.h"

namespace railwright {

/// A transform that scales uniformly, then rotates, then translates. Moving a level changes only the level's placement,
/// and never its triangles.
struct Placement {
    Vec3 position;
    Quat rotation;
    double scale = 1;

    friend bool operator==(const Placement& a, const Placement& b) {
        const auto parts = [](const Placement& at) {
            return std::tie(at.position, at.rotation.x, at.rotation.y, at.rotation.z, at.rotation.w, at.scale);
        };
        return parts(a) == parts(b);
    }

    [[nodiscard]] Vec3 toWorld(Vec3 local) const { return position + rotation * local * scale; }
    [[nodiscard]] Vec3 toLocal(Vec3 world) const { return inverse(rotation) * (world - position) / scale; }
    [[nodiscard]] Ray toLocal(const Ray& ray) const {
        return {toLocal(ray.origin), inverse(rotation) * ray.direction, ray.from / scale, ray.to / scale};
    }
    /// Returns a child's placement in the world, given the child's placement relative to this one.
    [[nodiscard]] Placement toWorld(const Placement& child) const {
        return {toWorld(child.position), rotation * child.rotation, scale * child.scale};
    }
};

} // namespace railwright
