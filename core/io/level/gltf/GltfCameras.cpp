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
    GltfChannels channels = readChannels(file);

    explicit GltfMotion(const std::string& path) : file(path) {}

    /// Finds a channel, and adds its keys to the camera's. Null if the property is not animated.
    const Keyframes* use(const std::string& pointer, AnimatedCamera& camera) const {
        const auto found = channels.find(pointer);
        if (found == channels.end())
            return nullptr;
        const std::vector<float>& times = found->second.times;
        if (times.size() > 1)
            camera.addKeyTimes(times.front(), times.back());
        if (found->second.interpolation == Keyframes::Interpolation::Step)
            camera.steps.insert(camera.steps.end(), times.begin() + 1, times.end());
        return &found->second;
    }
};

} // namespace

std::vector<AnimatedCamera> readGltfCameras(const std::string& path) {
    const auto motion = std::make_shared<const GltfMotion>(path);
    const tinygltf::Model& document = motion->file.document();
    const std::vector<SceneNode> nodes = sceneNodesOf(document);
    std::vector<AnimatedCamera> cameras;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const tinygltf::Node& node = *nodes[index].node;
        if (node.camera < 0)
            continue;
        const tinygltf::Camera& lens = itemAt(document.cameras, node.camera, "camera");
        AnimatedCamera& camera = cameras.emplace_back(AnimatedCamera{node.name.empty() ? lens.name : node.name});
        std::vector<AnimatedNode> chain;
        for (std::optional link = index; link; link = nodes[*link].parent) {
            const auto channel = [&](const char* property) {
                return motion->use(fmt::format("/nodes/{}/{}", nodes[*link].index, property), camera);
            };
            chain.push_back({nodes[*link].node, channel("translation"), channel("rotation"), channel("scale")});
        }
        camera.transformAt = [motion, chain](double time) {
            Eigen::Affine3d world = Eigen::Affine3d::Identity();
            for (const AnimatedNode& link : chain)
                world = link.transformAt(time) * world;
            return world;
        };
        const Keyframes* zoom = motion->use(fmt::format("/cameras/{}/perspective/yfov", node.camera), camera);
        camera.fovAt = [motion, zoom, &given = lens.perspective](double time) {
            return fovOf(degrees(zoom != nullptr ? zoom->at(time)[0] : given.yfov), runtime::FovAxis::Vertical,
                         given.aspectRatio > 0 ? given.aspectRatio : 1);
        };
        camera.orthographic = lens.type == "orthographic";
        camera.nearPlane = camera.orthographic ? lens.orthographic.znear : lens.perspective.znear;
        const double farPlane = camera.orthographic ? lens.orthographic.zfar : lens.perspective.zfar;
        camera.farPlane = farPlane > 0 ? farPlane : infinity;
    }
    return cameras;
}

} // namespace railwright
