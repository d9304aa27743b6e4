#pragma once

#include "core/document/Project.h"

namespace railwright {

/// The value that a game has given to one of the parameters that bindings read. An empty name sets none.
struct ParameterValue {
    std::string name;
    double value = 0;

    auto operator<=>(const ParameterValue&) const = default;
};

/// The motion of a subject that the user is driving by hand: the subject's pose at each frame so far. A recording is
/// the only thing in a program that changes. It changes only by growing ahead of the playhead, so frames that have been
/// baked from it stay valid.
struct RecordedMotion {
    Id subject = 0;
    double fps = 60;
    std::vector<runtime::SubjectPose> poses; ///< Never empty.
    /// For each pose, how far the player had turned the view since the start. Empty if there was no look input.
    std::vector<runtime::LookInput> look;
    /// Set if this is finished play that is being replayed, to the game state that is set in it, which may be empty.
    std::optional<std::string> replayedState;

    std::vector<PlayerAction> actions; ///< In order of time.

    /// The second of the first pose, at which a director starts afresh. A replay may begin part way through a level's
    /// clips.
    double start = 0;
    double stateFrom = 0; ///< The second at which `replayedState` is set.
    ParameterValue parameter;

    /// Returns the most seconds that a recording may last.
    [[nodiscard]] double longest() const { return replayedState ? duration() : std::min(600.0, 100'000 / fps); }
    [[nodiscard]] double duration() const { return start + static_cast<double>(poses.size() - 1) / fps; }
    /// The index of the pose at a time, with a fraction between two poses.
    [[nodiscard]] double indexAt(double time) const { return (std::clamp(time, start, duration()) - start) * fps; }

    [[nodiscard]] runtime::LookInput lookAt(double time) const {
        return look.empty() ? runtime::LookInput()
                            : look[std::min(static_cast<std::size_t>(indexAt(time) + 1e-6), look.size() - 1)];
    }

    [[nodiscard]] runtime::SubjectPose poseAt(double time) const {
        const double index = indexAt(time);
        const auto whole = std::min(static_cast<std::size_t>(index + 1e-9), poses.size() - 1);
        const runtime::SubjectPose& next = poses[std::min(whole + 1, poses.size() - 1)];
        runtime::SubjectPose pose = poses[whole];
        pose.position = lerp(pose.position, next.position, index - static_cast<double>(whole));
        pose.yaw = std::lerp(pose.yaw, next.yaw, index - static_cast<double>(whole));
        return pose;
    }
};

} // namespace railwright
