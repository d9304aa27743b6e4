#include "core/scene/animation/Skeleton.h"

#include "core/base/Words.h"

#include <map>

namespace railwright {

namespace {

/// Blends a layer's pose for one node over `pose`.
void applyLayer(NodePose& pose, const ClipMix::Layer& layer, std::size_t node, NodePose own) {
    const std::vector<Track>& tracks = layer.clip->tracks;
    for (auto track = std::ranges::lower_bound(tracks, node, {}, &Track::node);
         track != tracks.end() && track->node == node; ++track) {
        const auto [x, y, z, w] = track->keys.at(layer.time);
        if (track->property == Track::Property::Rotation)
            own.rotation = {x, y, z, w};
        else
            (track->property == Track::Property::Scale ? own.scale : own.translation) = {x, y, z};
    }
    pose = layer.weight >= 1 ? own
                             : NodePose{lerp(pose.translation, own.translation, layer.weight),
                                        slerp(unit(pose.rotation), unit(own.rotation), layer.weight),
                                        lerp(pose.scale, own.scale, layer.weight)};
}

} // namespace

Keyframes::Numbers numbersOf(const NodePose& pose, Track::Property property) {
    if (property == Track::Property::Rotation)
        return {pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w};
    const Vec3 v = property == Track::Property::Scale ? pose.scale : pose.translation;
    return {v.x, v.y, v.z, 0};
}

Affine NodePose::transform() const {
    const auto [x, y, z, w] = rotation;
    const double size = dot(rotation, rotation);
    const double k = size > 0 ? 2 / size : 0;
    return {Vec3{1 - k * (y * y + z * z), k * (x * y + z * w), k * (x * z - y * w)} * scale.x,
            Vec3{k * (x * y - z * w), 1 - k * (x * x + z * z), k * (y * z + x * w)} * scale.y,
            Vec3{k * (x * z + y * w), k * (y * z - x * w), 1 - k * (x * x + y * y)} * scale.z, translation};
}

NodeFrame NodeFrame::child(const NodePose& pose, ScaleInheritance inheritance) const {
    if (inheritance == ScaleInheritance::Whole)
        return {transform() * NodePose{pose.translation, pose.rotation}.transform(), pose.scale};
    const Vec3 inherited = inheritance == ScaleInheritance::AlongOwnAxes ? scale : inheritedScale;
    return {unscaled * NodePose{scaledBy(pose.translation, scale), pose.rotation}.transform(),
            scaledBy(pose.scale, inherited), inherited};
}

void Skeleton::addClip(AnimationClip clip) {
    if (clip.name.empty())
        clip.name = std::to_string(clips.size());
    for (const Track& track : clip.tracks)
        clip.duration = std::max<double>(clip.duration, track.keys.times.back());
    std::erase_if(clip.tracks, [&](const Track& track) {
        return nodes[track.node].matrix || track.keys.isAlways(numbersOf(nodes[track.node].rest, track.property));
    });
    std::ranges::stable_sort(clip.tracks, {}, &Track::node);
    clips.push_back(std::move(clip));
}

const AnimationClip* Skeleton::clipNamed(std::string_view name) const {
    const auto found = std::ranges::find(clips, name, &AnimationClip::name);
    return found == clips.end() ? nullptr : &*found;
}

std::optional<std::size_t> Skeleton::nodeNamed(std::string_view name) const {
    const std::vector<bool> moved = movedNodes();
    if (std::ranges::count(nodes, name, &Node::name) == 0)
        name = withoutTrailingBlanks(name);
    std::optional<std::size_t> found;
    for (std::size_t node = 0; node < nodes.size(); ++node)
        if (nodes[node].name == name && (!found || (moved[node] && !moved[*found])))
            found = node;
    return found;
}

std::vector<bool> Skeleton::atOrUnder(const std::function<bool(std::size_t)>& passes) const {
    std::vector<bool> marked(nodes.size());
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const std::optional<std::size_t> parent = nodes[node].parent;
        marked[node] = (parent && marked[*parent]) || passes(node);
    }
    return marked;
}

std::vector<bool> Skeleton::movedNodes() const {
    std::vector<bool> keyed(nodes.size());
    for (const AnimationClip& clip : clips)
        for (const Track& track : clip.tracks)
            keyed[track.node] = true;
    return atOrUnder([&](std::size_t node) -> bool { return keyed[node]; });
}

NodeSolver::NodeSolver(const Skeleton& skeleton, std::span<const std::size_t> wanted) {
    std::map<std::size_t, std::size_t> stepOfNode;
    for (const std::size_t start : wanted)
        for (std::optional node = start; node && stepOfNode.emplace(*node, 0).second;)
            node = skeleton.nodes[*node].parent;
    for (auto& [node, step] : stepOfNode) {
        const std::optional<std::size_t> parent = skeleton.nodes[node].parent;
        step = m_steps.size();
        m_steps.push_back({node, parent ? std::optional(stepOfNode[*parent]) : std::nullopt});
    }
    for (const std::size_t node : wanted)
        m_wanted.push_back(stepOfNode[node]);
}

std::vector<Affine> NodeSolver::solve(const Skeleton& skeleton, const ClipMix& mix) const {
    // A layer at full weight hides all the layers before it.
    std::span layers(mix.layers);
    for (std::size_t index = 0; index < mix.layers.size(); ++index)
        if (mix.layers[index].weight >= 1 && !mix.layers[index].onlyKeyed)
            layers = std::span(mix.layers).subspan(index);

    std::vector<NodeFrame> worlds;
    worlds.reserve(m_steps.size());
    const NodeFrame root{{.origin = mix.offset}};
    for (const Step& step : m_steps) {
        const std::size_t index = step.node;
        const NodeFrame& above = step.parent ? worlds[*step.parent] : root;
        const Skeleton::Node& node = skeleton.nodes[index];
        NodePose pose = node.rest;
        for (const ClipMix::Layer& layer : layers)
            applyLayer(pose, layer, index, layer.onlyKeyed ? pose : node.rest);
        worlds.push_back(node.matrix ? NodeFrame{above.transform() * *node.matrix}
                                     : above.child(pose, node.inheritance));
        if (mix.turn && mix.turn->node == index)
            for (Vec3 Affine::* axis : {&Affine::x, &Affine::y, &Affine::z})
                worlds.back().unscaled.*axis = mix.turn->rotation * (worlds.back().unscaled.*axis);
    }
    std::vector<Affine> wanted(m_wanted.size());
    std::ranges::transform(m_wanted, wanted.begin(), [&](std::size_t step) { return worlds[step].transform(); });
    return wanted;
}

} // namespace railwright
