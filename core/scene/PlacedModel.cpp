#include "core/scene/PlacedModel.h"

namespace railwright {

Bounds PlacedModel::toWorld(const Bounds& local) const {
    return NodePose{placement.position, placement.rotation, Vec3{1, 1, 1} * placement.scale}.transform().around(local);
}

Bounds PlacedModel::detailBounds() const {
    constexpr std::size_t samples = 1000;
    const Mesh& mesh = model->mesh();
    if (mesh.triangles.size() < samples || moves)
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

const std::string& PlacedModel::nameOf(std::size_t object) const {
    const std::string& own = model->mesh().objects.at(object).name;
    return own.empty() ? name : own;
}

std::optional<Hit> PlacedModel::cast(const Ray& ray, Surfaces surfaces) const {
    const std::optional<MeshPoint> touch = model->cast(placement.toLocal(ray), filterFor(surfaces), joints());
    if (!touch)
        return std::nullopt;
    const double metres = touch->distance * placement.scale;
    const std::size_t part = model->mesh().objectOf(touch->triangle);
    return Hit{owner, nameOf(part), ray.at(metres), placement.rotation * touch->normal, metres, part};
}

bool PlacedModel::encloses(Vec3 point, double reach, RoleFilter filter) const {
    return std::ranges::all_of(std::array{1.0, 91.0, 181.0, 271.0}, [&](double yaw) {
        const std::optional<MeshPoint> touch =
            model->cast(placement.toLocal(Ray{point, heading(yaw), 0, reach}), filter, joints());
        return touch && touch->back;
    });
}

PlacedModel placedAt(const Instance& instance, const Shared<Model>& model, double time) {
    const bool posed = instance.animated && model == instance.asset->animated;
    return {instance.owner,
            instance.name,
            model,
            instance.placementAt(time),
            instance.hidden,
            instance.roles,
            instance.trajectory || posed,
            posed ? std::make_shared<const Pose>(instance.animated, time) : nullptr};
}

} // namespace railwright
