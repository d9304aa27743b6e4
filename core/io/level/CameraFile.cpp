#include "core/io/level/CameraFile.h"

#include "core/base/Error.h"
#include "core/io/level/AnimatedCamera.h"
#include "core/io/level/InputFile.h"

#include <railwright/Aim.h>

namespace railwright {

namespace {

runtime::Frame frameOf(const AnimatedCamera& camera, double time) {
    const Affine world = camera.transformAt(time);
    return {time - camera.span.least,
            world.origin,
            lookAlong(-unit(world.z), unit(world.y)),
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

/// A take that has not been sampled yet.
struct PlannedTake {
    std::string camera;
    std::string clip; ///< Empty if the camera has only one take.
    AnimatedCamera motion;
};

std::vector<PlannedTake> planTakes(const std::vector<FileCamera>& cameras, double fps,
                                   std::vector<std::string>& warnings) {
    std::vector<PlannedTake> takes;
    double allFrames = 0;
    for (const FileCamera& camera : cameras) {
        for (const ClipGroup& group : groupClips(camera.name, camera.clips, warnings)) {
            AnimatedCamera motion = camera.play(group.indices);
            const double frames = (motion.span.most - motion.span.least) * fps;
            if (frames <= 0)
                continue;
            if (frames > 200'000)
                throw Error("its animation is over the limit of 200,000 frames", camera.name);
            allFrames += frames;
            if (allFrames > 4'000'000)
                throw Error("its cameras are over the limit of 4,000,000 frames in all");
            takes.push_back({camera.name, group.name, std::move(motion)});
        }
    }
    return takes;
}

/// A camera's only take is named after the camera. One of several is named after its clip, and after the camera too
/// if the file has other cameras.
std::string takeNameOf(const PlannedTake& take, bool severalCameras) {
    if (take.clip.empty())
        return take.camera;
    return severalCameras && !take.clip.starts_with(take.camera) ? take.camera + ' ' + take.clip : take.clip;
}

CameraTrack trackOf(const std::string& name, AnimatedCamera camera, double fps) {
    const double frames = (camera.span.most - camera.span.least) * fps;
    std::ranges::sort(camera.steps);
    camera.steps.erase(std::ranges::unique(camera.steps).begin(), camera.steps.end());
    CameraTrack track{name, {}, camera.orthographic};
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

CameraTracks readCameras(const std::string& path, double fps) {
    try {
        const std::string suffix = suffixOf(path);
        CameraTracks read;
        std::vector<FileCamera> cameras;
        requireFile(path);
        if (suffix != "obj")
            cameras = suffix == "fbx" ? readFbxCameras(path, read.warnings) : readGltfCameras(path);
        const std::vector<PlannedTake> takes = planTakes(cameras, fps, read.warnings);
        if (takes.empty())
            throw Error("has no animated camera");
        for (const PlannedTake& take : takes)
            read.tracks.push_back(
                trackOf(takeNameOf(take, takes.front().camera != takes.back().camera), take.motion, fps));
        return read;
    } catch (const Error& error) {
        throw error.in(path);
    }
}

} // namespace railwright
