#include "core/io/level/CameraFile.h"

#include "core/base/Error.h"
#include "core/io/level/AnimatedCamera.h"
#include "core/io/level/MappedFile.h"

#include <railwright/Aim.h>

namespace railwright {

namespace {

runtime::Frame frameOf(const AnimatedCamera& camera, double time) {
    const Eigen::Affine3d world = camera.transformAt(time);
    const Vec3 forward = -unit(fromEigen(world.linear().col(2)));
    return {time - camera.span.least,
            fromEigen(world.translation()),
            lookAlong(forward, unit(fromEigen(world.linear().col(1)))),
            camera.orthographic ? fovOf(runtime::Lens().fov, runtime::FovAxis::Vertical, 1) : camera.fovAt(time),
            camera.nearPlane,
            camera.farPlane};
}

/// Whether the picture jumps at a time. A file that is baked with a step on every frame moves smoothly all the same, so
/// a step counts only if no other step is close to it.
bool jumpsAt(const AnimatedCamera& camera, std::size_t step) {
    constexpr double shortestShot = 0.15;
    const double time = camera.steps[step];
    const bool baked = (step > 0 && time - camera.steps[step - 1] < shortestShot) ||
                       (step + 1 < camera.steps.size() && camera.steps[step + 1] - time < shortestShot);
    if (baked)
        return false;
    const runtime::Frame before = frameOf(camera, time - 1e-7);
    const runtime::Frame after = frameOf(camera, time);
    return distance(before.position, after.position) > 0.001 || angleBetween(before.rotation, after.rotation) > 0.01 ||
           std::abs(before.fov.vertical - after.fov.vertical) > 0.01;
}

CameraTrack trackOf(AnimatedCamera camera, double fps) {
    constexpr double mostFrames = 200'000;
    const double frames = (camera.span.most - camera.span.least) * fps;
    if (frames > mostFrames)
        throw Error("its animation is over the limit of 200,000 frames", camera.name);
    std::ranges::sort(camera.steps);
    camera.steps.erase(std::ranges::unique(camera.steps).begin(), camera.steps.end());
    CameraTrack track{camera.name, {}, camera.orthographic};
    std::size_t step = 0;
    for (int index = 0; index < frames + 0.999; ++index) {
        // Key times are floats, so a frame's own key may lie just after the frame.
        const double exact = camera.span.least + index / fps;
        const double time = exact + 1e-7 * std::abs(exact);
        runtime::Frame& frame = track.frames.emplace_back(frameOf(camera, time));
        frame.time = index / fps;
        for (; step < camera.steps.size() && camera.steps[step] <= time; ++step)
            frame.cut = frame.cut || (index > 0 && jumpsAt(camera, step));
    }
    return track;
}

} // namespace

std::vector<CameraTrack> readCameras(const std::string& path, double fps) {
    try {
        const std::string suffix = suffixOf(path);
        std::vector<AnimatedCamera> cameras;
        if (suffix != "obj")
            cameras = suffix == "fbx" ? readFbxCameras(path) : readGltfCameras(path);
        std::vector<CameraTrack> tracks;
        for (AnimatedCamera& camera : cameras)
            if (camera.span.most > camera.span.least)
                tracks.push_back(trackOf(std::move(camera), fps));
        if (tracks.empty())
            throw Error("has no animated camera");
        return tracks;
    } catch (const Error& error) {
        throw error.in(path);
    }
}

} // namespace railwright
