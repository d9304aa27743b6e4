#pragma once

// The edits that the timeline makes. Times snap to frames, and no drag can make times that contradict each other.

#include "core/bake/Program.h"
#include "core/document/Edit.h"
#include "core/document/FrameTimes.h"
#include "core/rail/Channels.h"

namespace railwright {

/// Snaps `seconds` to the nearest frame between `low` and `high`. The result does not go through `roundedForFile`,
/// whose rounding would move it slightly off the frame.
[[nodiscard]] double onFrame(const Project& project, double seconds, double low = 0, double high = latestTime);

/// A rail, positioned on a take's timeline.
struct TimedRail {
    Shared<BuiltRail> rail; ///< Null if there is no rail to show.
    double offset = 0;      ///< The take's time, in seconds, at which the rail's own time is 0.
};

/// The rail that the timeline shows: the current rail, or else the rail of the selected shot's camera or the camera on
/// screen, or else the rail of that camera's subject.
[[nodiscard]] TimedRail railOnTimeline(const Program& program, const Selection& selection, Id active, double time);

/// The time nearest to `time` at which a sequence shows a camera with no blend: `time` itself, or else the first such
/// frame of one of the camera's shots. Returns nothing if there is no such shot.
[[nodiscard]] std::optional<double> nearestShotOf(const Project& project, Id sequence, Id camera, double time);

/// Gives a point a fixed time, which makes it a beat. The time is as near to `seconds` on the point's rail as the
/// neighbouring beats allow. The rail keeps its duration, unless the point is the last, which moves the rail's end.
[[nodiscard]] Edit retimePoint(const Program& program, Ref point, double seconds);

/// Sets a point's key so that the channel's curve passes through `value`, whole turns included.
[[nodiscard]] Edit setKey(Project project, const BuiltRail& rail, std::size_t index, const Channel& channel,
                          double value);

/// Adds a sequence with one shot, of `camera`. Throws an Error if the project has no camera.
[[nodiscard]] Edit addSequence(const Program& program, Id camera);

/// Appends a shot of `camera`, or if none is given, of the first camera that the sequence has used least. The shot
/// lasts until the camera's move ends, or 4 s if the camera has no move left to make.
[[nodiscard]] Edit addShot(const Program& program, Id sequence, Id camera = 0);

/// Inserts such a shot before another, which ripples.
[[nodiscard]] Edit insertShotBefore(const Program& program, Ref shot, Id camera);

[[nodiscard]] Edit addEvent(Project project, Id sequence, double time);
/// Slows the world to a quarter over a span, with a ramp at each end, and selects the keys that hold the slow rate.
[[nodiscard]] Edit addSlowMotion(Project project, Id sequence, Range span);
/// Adds a key that has the rate which the time scale has then.
[[nodiscard]] Edit addTimeKey(Project project, Id sequence, double time);
/// Throws an Error if `sequence` is not the id of a sequence.
[[nodiscard]] Edit addAudio(Project project, Id sequence, const std::string& path, double time);

/// Reorders a shot so that it comes after every other shot whose middle is before `time`.
[[nodiscard]] Edit moveShot(Project project, Ref shot, double time);

/// Makes the blend into a shot end at `time`.
[[nodiscard]] Edit setBlend(Project project, Ref shot, double time);

} // namespace railwright
