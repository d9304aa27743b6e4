#pragma once

#include "Curve.h"
#include "Lens.h"
#include "Rotation.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace railwright::runtime {

/// All that a game needs to set its camera for one picture.
struct Frame {
    double time = 0;
    Vec3 position;
    Quat rotation;
    Fov fov;
    double nearPlane = 0;
    double farPlane = 0;
    bool cut = false;  ///< The first frame after a cut: never blend into it.
    bool jump = false; ///< Collision has just put the camera past an obstacle: never blend into it either.
};

/// A camera's whole performance. Frame i is at i / fps, from 0 to the first frame at or past the duration.
struct Take {
    double fps = 60;
    double duration = 0;
    bool loop = false;
    std::vector<Frame> frames; ///< Never empty.
};

/// The time within the take: a loop goes round again, and anything else rests on its last frame.
[[nodiscard]] inline double takeTime(const Take& take, double seconds) {
    return take.loop ? wrap(seconds, take.duration) : std::max(0.0, seconds);
}

/// A frame moved a share of the way to the next, in its place, rotation and FOV.
[[nodiscard]] inline Frame mix(Frame frame, const Frame& next, double share) {
    const double aspect = std::tan(radians(frame.fov.horizontal) / 2) / std::tan(radians(frame.fov.vertical) / 2);
    frame.position = lerp(frame.position, next.position, share);
    frame.rotation = slerp(frame.rotation, next.rotation, share);
    frame.fov = fovOf(frame.fov.vertical + (next.fov.vertical - frame.fov.vertical) * share, FovAxis::Vertical, aspect);
    return frame;
}

/// The camera at any time, between frames too.
[[nodiscard]] inline Frame frameAt(const Take& take, double seconds) {
    const double time = takeTime(take, seconds);
    const double index = std::min(time * take.fps + 1e-9, static_cast<double>(take.frames.size() - 1));
    const auto whole = static_cast<std::size_t>(index);
    Frame frame = take.frames[whole];
    const double share = (time - frame.time) * take.fps;
    if (whole + 1 == take.frames.size() || share < 1e-9 || take.frames[whole + 1].cut || take.frames[whole + 1].jump)
        return frame;
    frame = mix(frame, take.frames[whole + 1], share);
    frame.time = time;
    return frame;
}

} // namespace railwright::runtime
