#pragma once

#include "core/document/Project.h"

namespace railwright {

/// A subject being steered by hand: its pose at each frame so far. It is the one thing in a program that changes,
/// and only by growing, ahead of the playhead, so whatever has been baked from it stays true.
struct Run {
    Id subject = 0;
    double fps = 60;
    std::vector<runtime::SubjectPose> poses; ///< Never empty.

    [[nodiscard]] double longest() const { return std::min(600.0, 100'000 / fps); }
    [[nodiscard]] double duration() const { return static_cast<double>(poses.size() - 1) / fps; }

    [[nodiscard]] runtime::SubjectPose poseAt(double time) const {
        const double index = std::clamp(time, 0.0, duration()) * fps;
        const auto whole = std::min(static_cast<std::size_t>(index + 1e-9), poses.size() - 1);
        const runtime::SubjectPose& next = poses[std::min(whole + 1, poses.size() - 1)];
        runtime::SubjectPose pose = poses[whole];
        pose.position = lerp(pose.position, next.position, index - static_cast<double>(whole));
        pose.yaw = std::lerp(pose.yaw, next.yaw, index - static_cast<double>(whole));
        return pose;
    }
};

} // namespace railwright
