#include "core/bake/cast/LevelNode.h"

namespace railwright {

Shared<LevelNode> LevelNode::find(const Scene& scenery, std::string_view name) {
    for (const Instance& instance : scenery.instances())
        if (const std::optional<std::size_t> node = instance.asset->skeleton.nodeNamed(name))
            return share(LevelNode(scenery, instance, *node));
    return nullptr;
}

LevelNode::LevelNode(const Scene& scenery, const Instance& level, std::size_t node)
    : m_level(level), m_solver(level.asset->skeleton, std::array{node}) {
    const Asset& asset = *level.asset;
    const Affine rest = m_solver.solve(asset.skeleton, {}).front();
    const Vec3 up = inverse(level.placement.rotation) * worldUp;
    const Vec3 ahead = std::abs(dot(unit(rest.z), up)) < 0.7 ? unit(across(rest.z, up))
                                                             : inverse(level.placement.rotation) * worldAxes[2];
    const auto along = [&](Vec3 axis) { return dot(axis, ahead) / std::max(dot(axis, axis), 1e-30); };
    m_forward = {along(rest.x), along(rest.y), along(rest.z)};

    const std::vector<bool> under = asset.skeleton.atOrUnder([&](std::size_t other) { return other == node; });
    m_shape = bodyShapeOf(asset, [&](const Mesh& mesh, std::size_t triangle) {
        return under[mesh.nodeOf(triangle)] && RoleFilter{Surfaces::Seen, level.roles.get()}.accepts(mesh, triangle);
    });
    Roles roles = level.roles ? *level.roles : Roles(asset.stillModel().mesh().objects.size(), Role::Solid);
    for (const auto& model : asset.models())
        for (std::size_t triangle = 0; triangle < model->mesh().triangles.size(); ++triangle)
            if (under[model->mesh().nodeOf(triangle)])
                roles[model->mesh().objectOf(triangle)] = Role::Ignored;
    std::vector<Instance> instances = scenery.instances();
    std::ranges::find(instances, level.owner, &Instance::owner)->roles = share(std::move(roles));
    m_surroundings = share(Scene(std::move(instances)));
}

double LevelNode::duration() const {
    double longest = 0;
    for (const ClipMix::Layer& layer : (m_level.animated ? m_level.animated->animation(0) : ClipMix()).layers)
        longest = std::max(longest, layer.clip->duration);
    return longest;
}

runtime::Mark LevelNode::markAt(double time) const {
    const Affine world =
        m_solver.solve(m_level.asset->skeleton, m_level.animated ? m_level.animated->animation(time) : ClipMix())
            .front();
    return {m_level.placement.toWorld(world.origin),
            yawOf(unit(m_level.placement.rotation * world.direction(m_forward)))};
}

} // namespace railwright
