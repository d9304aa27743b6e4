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
    bool cut = false; ///< Whether this is the first frame after a cut. Never interpolate into such a frame.
    /// Whether collision has just moved the camera past an obstacle. Never interpolate into such a frame.
    bool jump = false;
    double focusDistance = 0;
    double fStop = 0;     ///< At 0 there is no depth of field.
    double black = 0;     ///< How far the picture has faded to black, from 0 to 1.
    double timeScale = 1; ///< How fast the game's world should run.
};

/// The metres from the eye to a corner of a frame's near plane.
[[nodiscard]] inline double nearRadiusOf(const Frame& frame) {
    return frame.nearPlane *
           std::hypot(1.0, std::tan(radians(frame.fov.horizontal) / 2), std::tan(radians(frame.fov.vertical) / 2));
}

/// A camera's whole motion, baked into frames. Frame i is at i / fps seconds, and the frames run from time 0 to the
/// first frame at or past the duration.
struct Take {
    double fps = 60;
    double duration = 0;
    bool loop = false;
    std::vector<Frame> frames; ///< Never empty.
};

/// Converts `seconds` to a time within the take. A looping take wraps around. For any other take the time runs on past
/// the end, where `frameAt` holds the last frame.
[[nodiscard]] inline double takeTime(const Take& take, double seconds) {
    return take.loop ? wrap(seconds, take.duration) : std::max(0.0, seconds);
}

/// Interpolates the fade, the time scale and the focus of `frame` towards `next`. The aperture is what changes evenly,
/// and an f-stop of 0 has none.
inline void mixEffects(Frame& frame, const Frame& next, double share) {
    frame.black += (next.black - frame.black) * share;
    frame.timeScale += (next.timeScale - frame.timeScale) * share;
    frame.focusDistance += (next.focusDistance - frame.focusDistance) * share;
    if (frame.fStop == next.fStop)
        return;
    const auto apertureOf = [](double fStop) { return fStop > 0 ? 1 / fStop : 0; };
    const double aperture = apertureOf(frame.fStop) * (1 - share) + apertureOf(next.fStop) * share;
    frame.fStop = aperture > 1e-4 ? 1 / aperture : 0;
}

/// Interpolates the position, rotation, FOV and effects of `frame` towards `next`, by the fraction `share`.
[[nodiscard]] inline Frame mix(Frame frame, const Frame& next, double share) {
    const double aspect = std::tan(radians(frame.fov.horizontal) / 2) / std::tan(radians(frame.fov.vertical) / 2);
    frame.position = lerp(frame.position, next.position, share);
    frame.rotation = slerp(frame.rotation, next.rotation, share);
    mixEffects(frame, next, share);
    frame.fov = fovOf(frame.fov.vertical + (next.fov.vertical - frame.fov.vertical) * share, FovAxis::Vertical, aspect);
    return frame;
}

/// Returns the camera's frame at any time, interpolating between the baked frames.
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

/// Whether a cut falls after `from`, up to and including `to`. A game that asks this with the times of its last frame
/// and its present one hears of each cut once, whatever its frame rate.
[[nodiscard]] inline bool cutBetween(const Take& take, double from, double to) {
    const auto indexAt = [&](double time) {
        return static_cast<std::ptrdiff_t>(
            std::min(time * take.fps + 1e-9, static_cast<double>(take.frames.size() - 1)));
    };
    const auto anyCut = [&](double after, double until) {
        const auto first = take.frames.begin() + 1;
        return std::any_of(first + indexAt(after), first + indexAt(until),
                           [](const Frame& frame) { return frame.cut; });
    };
    if (!(to > from))
        return false;
    if (take.loop && to - from >= take.duration)
        return anyCut(0, take.duration);
    const double start = takeTime(take, from);
    const double end = takeTime(take, to);
    return start <= end ? anyCut(start, end) : anyCut(start, take.duration) || anyCut(0, end);
}

} // namespace railwright::runtime
