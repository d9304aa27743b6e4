#include "core/io/level/gltf/GltfAnimation.h"

#include "core/io/level/gltf/GltfAccessors.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace railwright {

namespace {

/// Throws an Error if the sampler is damaged.
Keyframes keyframesOf(GltfFile& file, const tinygltf::Animation& animation, const tinygltf::AnimationChannel& channel,
                      std::size_t width) {
    using enum Keyframes::Interpolation;
    const tinygltf::AnimationSampler& sampler = itemAt(animation.samplers, channel.sampler, "animation sampler");
    const bool cubic = sampler.interpolation == "CUBICSPLINE";
    const Keyframes::Interpolation plain = sampler.interpolation == "STEP" ? Step : Linear;
    Keyframes keys{width, cubic ? Cubic : plain, readFloats(file, sampler.input, 1),
                   readFloats(file, sampler.output, width)};
    const auto isFinite = [](float number) { return std::isfinite(number); };
    if (keys.times.empty() || !std::ranges::is_sorted(keys.times) || !std::ranges::all_of(keys.times, isFinite) ||
        !std::ranges::all_of(keys.values, isFinite) || keys.values.size() < keys.times.size() * width * (cubic ? 3 : 1))
        throw Error("it is damaged: an animation's keys are missing or out of order");
    return keys;
}

std::string pointerOf(const tinygltf::AnimationChannel& channel) {
    const tinygltf::Value& given = extensionValue(channel.target_extensions, {"KHR_animation_pointer", "pointer"});
    return given.IsString() ? given.Get<std::string>()
                            : fmt::format("/nodes/{}/{}", channel.target_node, channel.target_path);
}

} // namespace

std::vector<GltfChannels> readChannels(GltfFile& file) {
    std::vector<GltfChannels> animations;
    for (const tinygltf::Animation& animation : file.document().animations) {
        GltfChannels& channels = animations.emplace_back();
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            const std::string pointer = pointerOf(channel);
            for (const auto& [property, width] :
                 {std::pair("/translation", 3U), {"/rotation", 4U}, {"/scale", 3U}, {"/yfov", 1U}})
                if (pointer.ends_with(property) &&
                    (pointer.starts_with("/nodes/") || pointer.starts_with("/cameras/")) && !channels.contains(pointer))
                    channels[pointer] = keyframesOf(file, animation, channel, width);
        }
    }
    return animations;
}

void addClips(Skeleton& skeleton, GltfFile& file, const std::map<int, std::size_t>& skeletonNodes,
              std::vector<std::string>& warnings) {
    using enum Track::Property;
    for (const tinygltf::Animation& animation : file.document().animations) {
        AnimationClip clip{animation.name};
        try {
            for (const tinygltf::AnimationChannel& channel : animation.channels) {
                const auto node = skeletonNodes.find(channel.target_node);
                for (const auto& [name, property] :
                     {std::pair("translation", Translation), {"rotation", Rotation}, {"scale", Scale}})
                    if (node != skeletonNodes.end() && channel.target_path == name)
                        clip.tracks.push_back({node->second, property,
                                               keyframesOf(file, animation, channel, property == Rotation ? 4 : 3)});
            }
        } catch (const Error&) {
            clip.tracks.clear();
            warnings.push_back(fmt::format("animation {} is damaged, so it moves nothing", skeleton.clips.size()));
        }
        skeleton.addClip(std::move(clip));
    }
}

} // namespace railwright
