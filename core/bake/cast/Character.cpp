#include "core/bake/cast/Character.h"

namespace railwright {

namespace {

Bounds reachOf(const Asset& asset) {
    constexpr double margin = 0.1; // For the poses between the samples, and for blends of two clips.
    constexpr double mostSamples = 400;
    if (!asset.animated)
        return {};
    Bounds reach = asset.animated->mesh().bounds;
    for (const AnimationClip& clip : asset.skeleton.clips) {
        const auto samples = static_cast<int>(std::clamp(15 * clip.duration, 1.0, mostSamples));
        for (int sample = 0; sample <= samples; ++sample)
            reach.add(asset.animated->boundsIn(
                asset.joints.solve(asset.skeleton, {{{&clip, clip.duration * sample / samples}}})));
    }
    const Vec3 spare = Vec3{1, 1, 1} * (margin * reach.radius());
    return {reach.low - spare, reach.high + spare};
}

std::optional<std::size_t> headOf(const Skeleton& skeleton) {
    const std::vector<bool> moved = skeleton.movedNodes();
    for (std::size_t node = 0; node < moved.size(); ++node)
        if (moved[node] && std::ranges::count(wordsOfName(skeleton.nodes[node].name), "head") > 0)
            return node;
    return std::nullopt;
}

/// Measures the stance and the shape from what is seen of a character.
Character withStance(Character character, const std::function<bool(const Mesh&, std::size_t)>& isSeen) {
    std::vector<Vec3> corners;
    Bounds body;
    for (const auto& model : character.asset->models())
        for (std::size_t triangle = 0; triangle < model->mesh().triangles.size(); ++triangle)
            if (isSeen(model->mesh(), triangle))
                for (const Vec3 corner : model->mesh().cornersOf(triangle))
                    body.add(corners.emplace_back(character.placement.toWorld(corner)));
    if (corners.empty())
        return character;
    const Vec3 size = body.high - body.low;
    Bounds feet;
    for (const Vec3 corner : corners)
        if (corner.y <= body.low.y + size.y / 10)
            feet.add(corner);
    character.stance = feet.high.z - feet.low.z;
    character.isFourLegged = size.z > size.y && character.stance > size.y / 2;
    return character;
}

} // namespace

Shared<Roles> rolesOf(const Asset& asset, const SubjectModel& model) {
    return rolesOf(asset.stillModel().mesh(), {model.objects.begin(), model.objects.end()});
}

Character characterOf(const Shared<Asset>& asset, const SubjectModel& model, const GaitNames& gaitNames) {
    const Shared<Roles> roles = rolesOf(*asset, model);
    const Placement placement{{}, turn(worldUp, 180 + model.yaw), model.scale};
    const auto isSeen = [&](const Mesh& mesh, std::size_t triangle) {
        return RoleFilter{Surfaces::Seen, roles.get()}.accepts(mesh, triangle);
    };
    return withStance({asset, model, gaitNames, roles, placement,
                       Gaits(*asset, gaitNames, inverse(placement.rotation) * heading(0)), bodyShapeOf(*asset, isSeen),
                       reachOf(*asset), headOf(asset->skeleton)},
                      isSeen);
}

Subject withModel(Subject subject, const std::string& path, const Shared<Asset>& asset) {
    constexpr double tallestInMetres = 20;
    const double top = asset->bounds().high.y;
    subject.model = {path, top > tallestInMetres ? 0.01 : 1};
    subject.gaits = guessGaits(asset->skeleton);
    subject.aimBone.clear();
    subject.clips.clear();
    const auto inMetres = [&](double height) {
        return std::clamp(tidy(height * subject.model.scale, 0.01), 0.01, 1000.0);
    };
    subject.height = inMetres(top);

    const std::vector<Vec3> head =
        bodyPointsAt(bodyShapeOf(*asset, [](const Mesh&, std::size_t) { return true; }), {.asset = asset}, 0).head;
    double eyes = head.empty() ? top * 0.6 : 0;
    for (const Vec3 point : head)
        eyes += point.y / static_cast<double>(head.size());
    subject.aimHeight = inMetres(eyes);
    return subject;
}

} // namespace railwright
