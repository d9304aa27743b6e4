#include "core/scene/CameraFile.h"

#include "core/base/Error.h"
#include "core/scene/SceneFile.h"

#include <assimp/version.h>

#include <railwright/Aim.h>

#include <map>
#include <span>

namespace railwright {

namespace {

constexpr double mostFrames = 200'000;

struct Motion {
    const aiNodeAnim* keys = nullptr;
    double ticksPerSecond = 1;
};

using Motions = std::map<std::string, Motion>;

template <class Key, class Mix>
auto valueOf(std::span<const Key> keys, double ticks, const Mix& mix) {
    const auto next = std::ranges::upper_bound(keys, ticks, {}, &Key::mTime);
    const Key& before = next == keys.begin() ? *next : *(next - 1);
    const Key& after = next == keys.end() ? before : *next;
    return mix(before.mValue, after.mValue,
               after.mTime > before.mTime ? (ticks - before.mTime) / (after.mTime - before.mTime) : 0);
}

Eigen::Affine3d transformAt(const aiNode& node, const Motions& motions, double seconds) {
    const auto found = motions.find(node.mName.C_Str());
    if (found == motions.end())
        return transformOf(node);
    const aiNodeAnim& keys = *found->second.keys;
    // Key times are floats, so a frame's own key may lie a hair after it.
    const double ticks = seconds * (1 + 1e-7) * found->second.ticksPerSecond;
    const auto line = [](const aiVector3D& a, const aiVector3D& b, double share) {
        return toEigen(lerp(Vec3{a.x, a.y, a.z}, {b.x, b.y, b.z}, share));
    };
    const auto arc = [](const aiQuaternion& a, const aiQuaternion& b, double share) {
        return toEigen(unit(slerp(Quat{a.x, a.y, a.z, a.w}, {b.x, b.y, b.z, b.w}, share)));
    };
    return Eigen::Translation3d(valueOf<aiVectorKey>({keys.mPositionKeys, keys.mNumPositionKeys}, ticks, line)) *
           valueOf<aiQuatKey>({keys.mRotationKeys, keys.mNumRotationKeys}, ticks, arc) *
           Eigen::Scaling(valueOf<aiVectorKey>({keys.mScalingKeys, keys.mNumScalingKeys}, ticks, line));
}

Motions motionsOf(const aiScene& scene) {
    Motions motions;
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations))
        for (const aiNodeAnim* keys : std::span(animation->mChannels, animation->mNumChannels))
            if (keys->mNumPositionKeys > 0 && keys->mNumRotationKeys > 0 && keys->mNumScalingKeys > 0 &&
                animation->mTicksPerSecond > 0)
                motions.try_emplace(keys->mNodeName.C_Str(), Motion{keys, animation->mTicksPerSecond});
    return motions;
}

/// The first and last key of whatever moves a node.
std::pair<double, double> spanOf(const aiNode* node, const Motions& motions) {
    std::pair span(infinity, -infinity);
    for (; node != nullptr; node = node->mParent) {
        if (const auto found = motions.find(node->mName.C_Str()); found != motions.end()) {
            const auto& [keys, rate] = found->second;
            const auto take = [&, perSecond = rate](const auto* first, unsigned count) {
                if (count > 1)
                    span = {std::min(span.first, first->mTime / perSecond),
                            std::max(span.second, first[count - 1].mTime / perSecond)};
            };
            take(keys->mPositionKeys, keys->mNumPositionKeys);
            take(keys->mRotationKeys, keys->mNumRotationKeys);
        }
    }
    return span;
}

/// What assimp means by "horizontal FOV" depends on its version. For glTF, 5.2 gives the vertical angle times the
/// aspect. For FBX, 5.4 and later give half of the angle.
runtime::Fov fovOf(const aiCamera& camera, bool fbx) {
    const double aspect = camera.mAspect > 0 ? camera.mAspect : 1;
    const double given = degrees(camera.mHorizontalFOV);
    const std::pair version{aiGetVersionMajor(), aiGetVersionMinor()};
    if (!fbx && version < std::pair{5U, 3U})
        return fovOf(given / aspect, runtime::FovAxis::Vertical, aspect);
    return fovOf(fbx && version >= std::pair{5U, 4U} ? 2 * given : given, runtime::FovAxis::Horizontal, aspect);
}

std::vector<CameraTrack> tracksOf(const aiScene& scene, const std::string& path, double fps) {
    const Motions motions = motionsOf(scene);
    const bool fbx = suffixOf(path) == "fbx";
    std::vector<CameraTrack> tracks;
    for (const aiCamera* camera : std::span(scene.mCameras, scene.mNumCameras)) {
        const aiNode* lens = scene.mRootNode->FindNode(camera->mName);
        const auto [start, end] = spanOf(lens, motions);
        if (end <= start)
            continue;
        if ((end - start) * fps > mostFrames)
            throw Error("its animation is over the limit of 200,000 frames", camera->mName.C_Str(), path);
        CameraTrack& track = tracks.emplace_back(CameraTrack{camera->mName.C_Str()});
        for (int frame = 0; frame < (end - start) * fps + 0.999; ++frame) {
            Eigen::Affine3d world = Eigen::Affine3d::Identity();
            for (const aiNode* node = lens; node != nullptr; node = node->mParent)
                world = (fbx && node->mParent == nullptr ? rootTransformOf(scene, path)
                                                         : transformAt(*node, motions, start + frame / fps)) *
                        world;
            // An FBX camera looks along its own +X.
            const Vec3 forward =
                unit(fromEigen(world.linear() * (fbx ? Eigen::Vector3d(1, 0, 0) : Eigen::Vector3d(0, 0, -1))));
            track.frames.push_back({frame / fps, fromEigen(world.translation()),
                                    lookAlong(forward, unit(fromEigen(world.linear().col(1)))), fovOf(*camera, fbx)});
        }
    }
    return tracks;
}

} // namespace

std::vector<CameraTrack> readCameras(const std::string& path, double fps) {
    std::vector<CameraTrack> tracks;
    withScene(path, {.keepsPivots = false, .whenUnreadable = "cannot be read: "},
              [&](const aiScene& scene) { tracks = tracksOf(scene, path, fps); });
    if (tracks.empty())
        throw Error("has no animated camera", {}, path);
    return tracks;
}

} // namespace railwright
