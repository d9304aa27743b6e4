#include "core/io/level/AssimpAnimation.h"

namespace railwright {

namespace {

/// Adds a track of assimp's keys, without any that are out of order or not finite.
template <class Key>
void addTrack(AnimationClip& clip, std::size_t node, Track::Property property, std::span<const Key> source,
              double ticksPerSecond) {
    constexpr bool rotation = std::is_same_v<Key, aiQuatKey>;
    Keyframes keys{rotation ? 4 : 3};
    for (const Key& key : source) {
        const auto time = static_cast<float>(key.mTime / ticksPerSecond);
        if (!std::isfinite(time + key.mValue.x + key.mValue.y + key.mValue.z) ||
            (!keys.times.empty() && time < keys.times.back()))
            continue;
        keys.times.push_back(time);
        keys.values.insert(keys.values.end(), {key.mValue.x, key.mValue.y, key.mValue.z});
        if constexpr (rotation)
            keys.values.push_back(key.mValue.w);
    }
    if (!keys.times.empty())
        clip.tracks.push_back({node, property, std::move(keys)});
}

NodePose poseOf(const aiMatrix4x4& matrix) {
    aiVector3D scale;
    aiQuaternion rotation;
    aiVector3D position;
    matrix.Decompose(scale, rotation, position);
    return {{position.x, position.y, position.z},
            {rotation.x, rotation.y, rotation.z, rotation.w},
            {scale.x, scale.y, scale.z}};
}

} // namespace

AssimpNodes addSkeleton(Skeleton& skeleton, const aiScene& scene, const Eigen::Affine3d& space) {
    AssimpNodes nodes{{scene.mRootNode}};
    skeleton.nodes.push_back({scene.mRootNode->mName.C_Str(), std::nullopt, {}, affineOf(space)});
    for (std::size_t next = 0; next < nodes.inOrder.size(); ++next) {
        for (const aiNode* child : std::span(nodes.inOrder[next]->mChildren, nodes.inOrder[next]->mNumChildren)) {
            const std::string name = child->mName.C_Str();
            nodes.byName.emplace(name, nodes.inOrder.size());
            nodes.inOrder.push_back(child);
            skeleton.nodes.push_back({name.find("_$AssimpFbx$_") == std::string::npos ? name : "",
                                      next,
                                      {},
                                      affineOf(toEigen(child->mTransformation))});
        }
    }
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        AnimationClip clip{animation->mName.C_Str()};
        const double rate = animation->mTicksPerSecond > 0 ? animation->mTicksPerSecond : 25;
        for (const aiNodeAnim* channel : std::span(animation->mChannels, animation->mNumChannels)) {
            const auto found = nodes.byName.find(channel->mNodeName.C_Str());
            if (found == nodes.byName.end())
                continue;
            const std::size_t node = found->second;
            skeleton.nodes[node].matrix.reset();
            skeleton.nodes[node].rest = poseOf(nodes.inOrder[node]->mTransformation);
            addTrack<aiVectorKey>(clip, node, Track::Property::Translation,
                                  {channel->mPositionKeys, channel->mNumPositionKeys}, rate);
            addTrack<aiQuatKey>(clip, node, Track::Property::Rotation,
                                {channel->mRotationKeys, channel->mNumRotationKeys}, rate);
            addTrack<aiVectorKey>(clip, node, Track::Property::Scale, {channel->mScalingKeys, channel->mNumScalingKeys},
                                  rate);
        }
        skeleton.addClip(std::move(clip));
    }
    return nodes;
}

} // namespace railwright
