#include "core/scene/Sight.h"

namespace railwright {

bool blocksSight(const Mesh& mesh, std::size_t triangle, const JointTransforms* pose, const Ray& ray) {
    const Material& material = mesh.materialOf(triangle);
    const auto [a, b, c] = mesh.cornersOf(triangle, pose);
    const double facing = dot(cross(b - a, c - a), ray.direction);
    if (facing >= 0 && !material.doubleSided)
        return false;
    if (material.alphaMode == AlphaMode::Opaque || facing == 0)
        return true;

    const Vec3 lever = cross(a - ray.origin, ray.direction);
    const double u = dot(lever, c - a) / facing;
    const double v = -dot(lever, b - a) / facing;
    const std::array weights{1 - u - v, u, v};
    double alpha = 0;
    Uv uv{};
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const std::uint32_t vertex = mesh.triangles[triangle].at(corner);
        const Uv& own = material.baseColour.secondUvs ? mesh.secondUvs[vertex] : mesh.vertices[vertex].uv;
        alpha += weights.at(corner) * mesh.vertices[vertex].colour.alpha / 255;
        for (std::size_t axis = 0; axis < 2; ++axis)
            uv.at(axis) += static_cast<float>(weights.at(corner) * own.at(axis));
    }
    if (material.baseColour.image)
        alpha *= material.baseColour.alphaAt(uv);
    constexpr double half = 128.1 / 255; // A byte holds a half as 128.
    return material.alphaMode == AlphaMode::Mask ? alpha >= material.alphaCutoff - 1e-9 : alpha > half;
}

bool alwaysBlocksSight(const Mesh& mesh) {
    return std::ranges::all_of(mesh.batches, [](const Batch& batch) {
        return batch.material.doubleSided && batch.material.alphaMode == AlphaMode::Opaque;
    });
}

} // namespace railwright
