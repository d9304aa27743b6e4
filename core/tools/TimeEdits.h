#pragma once

// What the timeline does. Times snap to frames, and no drag can make times that contradict each other.

#include "core/bake/Program.h"
#include "core/document/Edit.h"
#include "core/rail/Channels.h"

namespace railwright {

/// A rail, laid along a take's timeline.
struct TimedRail {
    Shared<BuiltRail> rail; ///< Null if there is none to show.
    double offset = 0;      ///< The take's time at which the rail's own is 0.
};

/// The current rail; else the one that the camera on screen, or of the selected shot, rides; else its subject's.
[[nodiscard]] TimedRail railOnTimeline(const Program& program, const Selection& selection, Id active, double time);

/// Makes a point a beat, as near to `seconds` on its rail as the beats round it allow. The rail's duration stays,
/// unless it is the last point, which takes the end with it.
[[nodiscard]] Edit retimePoint(const Program& program, Ref point, double seconds);

/// Gives a point the key that makes its channel's curve pass through `value`, whole turns included.
[[nodiscard]] Edit setKey(Project project, const BuiltRail& rail, std::size_t index, const Channel& channel,
                          double value);

/// A sequence whose one shot is of that camera. Throws an Error if the project has no camera.
[[nodiscard]] Edit addSequence(const Program& program, Id camera);

/// Appends a shot of a camera, or with none given, of the first that the sequence has not used. It lasts
/// until the camera's move ends, or 4 s for a camera that has no move left to make.
[[nodiscard]] Edit addShot(const Program& program, Id sequence, Id camera = 0);

[[nodiscard]] Edit addEvent(Project project, Id sequence, double time);
[[nodiscard]] Edit moveEvent(Project project, Ref event, double time);

/// Puts a shot into the order where its middle is at `time`.
[[nodiscard]] Edit moveShot(Project project, Ref shot, double time);

/// Ends a shot at `time`. Later shots move up.
[[nodiscard]] Edit trimShotEnd(Project project, Ref shot, double time);

/// Moves the cut into a shot to `time`. What is left of the shot stays where it was, and the one before makes room.
[[nodiscard]] Edit trimShotStart(Project project, Ref shot, double time);

/// Ends a shot's blend at `time`.
[[nodiscard]] Edit setBlend(Project project, Ref shot, double time);

} // namespace railwright
