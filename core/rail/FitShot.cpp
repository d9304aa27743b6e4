#include "core/rail/FitShot.h"

#include "core/base/Error.h"
#include "core/document/Edits.h"
#include "core/document/Field.h"

#include <fmt/format.h>

namespace railwright {

namespace {

std::vector<Point> samplesOf(std::span<const runtime::Frame> frames) {
    std::vector<Point> samples;
    Angles last;
    for (const runtime::Frame& frame : frames) {
        const bool inWorld =
            std::ranges::all_of(coordinates, [&](auto axis) { return std::abs(frame.position.*axis) <= worldLimit; });
        if (!inWorld || !std::isfinite(dot(frame.rotation, frame.rotation)))
            throw Error(fmt::format("the camera at {:g} s is not within 10,000 km of the origin, or has no rotation",
                                    frame.time));
        const Angles angles = anglesOf(frame.rotation);
        last = {last.yaw + std::remainder(angles.yaw - last.yaw, 360), angles.pitch,
                last.roll + std::remainder(angles.roll - last.roll, 360)};
        samples.push_back({.position = frame.position,
                           .time = frame.time - frames.front().time,
                           .fov = frame.fov.vertical,
                           .yaw = last.yaw,
                           .pitch = last.pitch,
                           .roll = last.roll});
    }
    if (samples.size() == 1) {
        samples.push_back(samples.front());
        samples.back().time = 1;
    }
    return samples;
}

} // namespace

FittedShot fitShot(std::span<const runtime::Frame> frames, FitTolerance tolerance, const Progress& progress) {
    std::vector<Point> samples = samplesOf(frames);
    Camera camera = cameraRiding({});
    camera.chosenAim = AimType::Keys;
    if (frames.front().nearPlane > 0) {
        // A file may give a far plane at infinity.
        constexpr double furthest = 1e5;
        const double farPlane = frames.front().farPlane;
        camera.lens.nearPlane =
            std::max(roundedForFile(frames.front().nearPlane), fieldOf<Camera>("lens.near")->range.least);
        camera.lens.farPlane = std::isfinite(farPlane)
                                   ? std::min(roundedForFile(farPlane), fieldOf<Camera>("lens.far")->range.most)
                                   : furthest;
    }
    // A FOV or roll that never changes is stored in the lens, rather than as a key on every point.
    for (const auto& [key, own] : {std::pair(&Point::fov, &runtime::Lens::fov), {&Point::roll, &runtime::Lens::roll}}) {
        const double first = (samples.front().*key).value_or(0);
        if (std::ranges::all_of(samples, [&, channel = key](const Point& sample) {
                return std::abs((sample.*channel).value_or(0) - first) < 1e-3;
            })) {
            camera.lens.*own = tidy(first);
            for (Point& sample : samples)
                (sample.*key).reset();
        }
    }
    return {camera, fitRail(samples, tolerance, progress)};
}

std::string addShot(Edit& edit, const std::string& name, FittedShot shot) {
    shot.rail.name = name + " path";
    Edit added = add(std::move(edit.project), std::move(shot.rail));
    shot.camera.name = name;
    shot.camera.rail = added.project.rails.back()->name;
    edit.project = add(std::move(added.project), std::move(shot.camera)).project;
    edit.selection.merge(added.selection);
    return edit.project.cameras.back()->name;
}

} // namespace railwright
