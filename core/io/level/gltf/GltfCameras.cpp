#include "core/io/level/AnimatedCamera.h"
#include "core/io/level/gltf/GltfAnimation.h"

#include <fmt/format.h>

namespace railwright {

namespace {

/// A camera's node or one of the nodes above it, with the channels that move it. A channel is null if there is none.
struct AnimatedNode {
    const tinygltf::Node* node = nullptr;
    const Keyframes* translation = nullptr;
    const Keyframes* rotation = nullptr;
    const Keyframes* scale = nullptr;

    [[nodiscard]] Eigen::Affine3d transformAt(double time) const {
        NodePose pose = restPoseOf(*node);
        const auto vectorOf = [&](const Keyframes& keys) {
            const Keyframes::Numbers v = keys.at(time);
            return Vec3{v[0], v[1], v[2]};
        };
        if (translation != nullptr)
            pose.translation = vectorOf(*translation);
        if (scale != nullptr)
            pose.scale = vectorOf(*scale);
        if (rotation != nullptr) {
            const auto [x, y, z, w] = rotation->at(time);
            pose.rotation = {x, y, z, w};
        }
        return localTransformOf(*node, pose);
    }
};

/// What the functions of the file's cameras refer to, and so must keep alive.
struct GltfMotion {
    GltfFile file;
    std::vector<GltfChannels> animations = readChannels(file);
    std::vector<SceneNode> nodes = sceneNodesOf(file.document());

    explicit GltfMotion(const std::string& path) : file(path) {}

    /// Finds a channel in some clips, and adds its keys to the camera's. Null if the property is not animated.
    const Keyframes* use(const std::string& pointer, const std::vector<std::size_t>& clips,
                         AnimatedCamera& camera) const {
        for (const std::size_t clip : clips) {
            const auto found = animations[clip].find(pointer);
            if (found == animations[clip].end())
                continue;
            const std::vector<float>& times = found->second.times;
            if (times.size() > 1)
                camera.addKeyTimes(times.front(), times.back());
            if (found->second.interpolation == Keyframes::Interpolation::Step)
                camera.steps.insert(camera.steps.end(), times.begin() + 1, times.end());
            return &found->second;
        }
        return nullptr;
    }
};

std::string zoomPointerOf(const SceneNode& placed) {
    return fmt::format("/cameras/{}/perspective/yfov", placed.node->camera);
}

std::string nodePointerOf(const SceneNode& placed, const char* property) {
    return fmt::format("/nodes/{}/{}", placed.index, property);
}

/// `node` is the camera's index in the motion's nodes.
std::vector<CameraClip> gltfClipsOf(const GltfMotion& motion, std::size_t node) {
    std::vector<std::pair<std::size_t, std::string>> wanted{{motion.nodes.size(), zoomPointerOf(motion.nodes[node])}};
    for (std::optional link = node; link; link = motion.nodes[*link].parent)
        for (const char* property : {"translation", "rotation", "scale"})
            wanted.emplace_back(*link, nodePointerOf(motion.nodes[*link], property));
    std::vector<CameraClip> clips;
    for (std::size_t index = 0; index < motion.animations.size(); ++index) {
        CameraClip clip{index, motion.file.document().animations[index].name};
        for (const auto& channel : wanted)
            if (motion.animations[index].contains(channel.second))
                clip.channels.insert(channel);
        if (!clip.channels.empty())
            clips.push_back(std::move(clip));
    }
    return clips;
}

AnimatedCamera playGltfCamera(const Shared<GltfMotion>& motion, std::size_t node, const tinygltf::Camera& lens,
                              const std::vector<std::size_t>& clips) {
    const std::vector<SceneNode>& nodes = motion->nodes;
    AnimatedCamera camera;
    std::vector<AnimatedNode> chain;
    for (std::optional link = node; link; link = nodes[*link].parent) {
        const auto channel = [&](const char* property) {
            return motion->use(nodePointerOf(nodes[*link], property), clips, camera);
        };
        chain.push_back({nodes[*link].node, channel("translation"), channel("rotation"), channel("scale")});
    }
    camera.transformAt = [motion, chain](double time) {
        Eigen::Affine3d world = Eigen::Affine3d::Identity();
        for (const AnimatedNode& link : chain)
            world = link.transformAt(time) * world;
        return affineOf(world);
    };
    const Keyframes* zoom = motion->use(zoomPointerOf(nodes[node]), clips, camera);
    camera.fovAt = [motion, zoom, &given = lens.perspective](double time) {
        return fovOf(degrees(zoom != nullptr ? zoom->at(time)[0] : given.yfov), runtime::FovAxis::Vertical,
                     given.aspectRatio > 0 ? given.aspectRatio : 1);
    };
    camera.orthographic = lens.type == "orthographic";
    camera.nearPlane = camera.orthographic ? lens.orthographic.znear : lens.perspective.znear;
    const double farPlane = camera.orthographic ? lens.orthographic.zfar : lens.perspective.zfar;
    camera.farPlane = farPlane > 0 ? farPlane : infinity;
    return camera;
}

} // namespace

std::vector<FileCamera> readGltfCameras(const std::string& path) {
    const auto motion = std::make_shared<const GltfMotion>(path);
    std::vector<FileCamera> cameras;
    for (std::size_t index = 0; index < motion->nodes.size(); ++index) {
        const tinygltf::Node& node = *motion->nodes[index].node;
        if (node.camera < 0)
            continue;
        const tinygltf::Camera& lens = itemAt(motion->file.document().cameras, node.camera, "camera");
        cameras.push_back({node.name.empty() ? lens.name : node.name, gltfClipsOf(*motion, index),
                           [motion, index, &lens](const std::vector<std::size_t>& clips) {
                               return playGltfCamera(motion, index, lens, clips);
                           }});
    }
    return cameras;
}

} // namespace railwright
