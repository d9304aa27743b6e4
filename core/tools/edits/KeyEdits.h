#pragma once

#include "core/bake/Program.h"
#include "core/document/Edit.h"
#include "core/rail/CameraChannels.h"

namespace railwright {

// Edits of a camera's own keys and its aim track. Times are on the camera's clock, and snap to frames.

/// A camera, positioned on a take's timeline.
struct TimedCamera {
    Shared<BuiltCamera> camera; ///< Null if there is no camera to show.
    double offset = 0;          ///< The take's time, in seconds, at which the camera's own clock is at 0.
    Shared<LazyTake> sequence;  ///< The take, if it is a sequence's. The cast then keeps the sequence's time.

    /// What the camera shows at a time on its own clock.
    [[nodiscard]] runtime::Frame frameAt(double clock) const;
};

/// The camera whose keys the timeline shows: the active camera, or else that of the selected shot, of a selected key,
/// or of the shot at the playhead.
[[nodiscard]] TimedCamera cameraOnTimeline(const Program& program, const Selection& selection, Id active, double time);

/// The value that a channel has at a time on the camera's clock, whether it comes from keys, from the rail or from a
/// setting.
[[nodiscard]] double valueOfChannel(const TimedCamera& timed, const CameraChannel& channel, double time);

/// Gives the camera its own copy of the keys that its rail has on a channel, unless it has keys there already. They can
/// then be moved in time without retiming the travel.
[[nodiscard]] Project withRailKeys(Project project, const BuiltCamera& camera, const CameraChannel& channel);

/// Sets a channel's key at a time, and selects the key. The camera first takes over its rail's keys on that channel.
[[nodiscard]] Edit addKey(const Project& project, const BuiltCamera& camera, const CameraChannel& channel, double time,
                          double value);

// Each of the next edits changes one channel of a key. A key that also sets other channels is split, so that those stay
// as they are.
[[nodiscard]] Edit moveKey(Project project, Ref key, const CameraChannel& channel, double time, double value);
[[nodiscard]] Edit setSlope(Project project, Ref key, const CameraChannel& channel, std::optional<double> slope);
[[nodiscard]] Edit removeKey(Project project, Ref key, const CameraChannel& channel);

/// Evens out the selected keys, or all the keys of a selected camera, and makes their curves smooth. The first and last
/// keys of each channel keep their values.
[[nodiscard]] Project smoothKeys(Project project, const Selection& selection);
[[nodiscard]] bool hasKeysToSmooth(const Project& project, const Selection& selection);

/// Adds an entry to the aim track, for the first subject that the camera is not looking at just then.
[[nodiscard]] Edit addAimTarget(const Project& project, const Camera& camera, double time);

} // namespace railwright
