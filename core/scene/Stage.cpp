#include "core/scene/Stage.h"

namespace railwright {

Bounds Solid::bounds() const {
    Bounds world;
    for (unsigned corner = 0; corner < 8; ++corner)
        world.add(placement.toWorld(model->mesh().bounds.corner(corner)));
    return world;
}

Bounds Solid::heart() const {
    constexpr std::size_t samples = 1000;
    const Mesh& mesh = model->mesh();
    if (mesh.triangles.size() < samples)
        return bounds();
    Bounds most;
    for (const auto axis : coordinates) {
        std::vector<double> values;
        values.reserve(samples);
        for (std::size_t sample = 0; sample < samples; ++sample)
            values.push_back(placement.toWorld(mesh.cornersOf(sample * mesh.triangles.size() / samples)[0]).*axis);
        std::ranges::sort(values);
        most.low.*axis = values[samples / 100];
        most.high.*axis = values[samples - 1 - samples / 100];
    }
    return most.radius() < bounds().radius() / 2 ? most : bounds();
}

const std::string& Solid::nameOf(std::size_t object) const {
    const std::string& own = model->mesh().objects.at(object);
    return own.empty() ? name : own;
}

std::optional<Hit> Solid::cast(const Ray& ray) const {
    const std::optional<Touch> touch = model->cast(placement.toLocal(ray));
    if (!touch)
        return std::nullopt;
    const double metres = touch->distance * placement.scale;
    const std::size_t part = model->mesh().objectOf(touch->triangle);
    return Hit{owner, nameOf(part), ray.at(metres), placement.rotation * touch->normal, metres, part};
}

std::optional<Hit> Stage::cast(Ray ray, bool (*skip)(const Solid&)) const {
    std::optional<Hit> nearest;
    for (const Solid& solid : solids) {
        if (std::optional<Hit> hit = skip != nullptr && skip(solid) ? std::nullopt : solid.cast(ray)) {
            ray.to = hit->distance;
            nearest = std::move(hit);
        }
    }
    return nearest;
}

std::optional<double> Stage::floorBelow(Vec3 point) const {
    constexpr double lift = 0.01;
    const std::optional<Hit> hit = cast({point, -worldUp, -lift}, isSubject);
    return hit ? std::optional(hit->position.y) : std::nullopt;
}

} // namespace railwright
