#pragma once

// The frame-rate lab, which replays one camera as machines of different speeds would run it.

#include "core/bake/Program.h"

namespace railwright {

/// One replay of a camera at one frame rate.
struct Trial {
    struct Sample {
        runtime::Frame frame;
        double lag = 0; ///< Metres from the camera to where the camera would be with no damping.
    };

    std::string name;
    double fps = 0;
    double hitch = 0;            ///< Seconds that the trial's one long frame lasts, or 0 if there is no long frame.
    std::vector<Sample> samples; ///< One sample for each frame. The samples stop if the spring blows up.
    bool blewUp = false;
    /// The greatest distance in metres from the fastest trial's camera, at the times when both trials have a frame.
    double worstGap = 0;
    /// The greatest angle in degrees from the fastest trial's view direction, at the times when both trials have a
    /// frame.
    double worstTurn = 0;
    std::string warning; ///< How the Euler spring misbehaves at this frame rate. Empty if nothing is wrong.

    /// Returns the sample that is on screen at a time in this trial, or null once the spring has blown up.
    [[nodiscard]] const Sample* shownAt(double time) const;
};

struct LabReport {
    Id camera = 0;
    double duration = 0;
    /// The trials, in order: 144 fps, which the others are compared with; 60 fps; 30 fps; and 60 fps with a hitch.
    std::vector<Trial> trials;
};

/// Only this many seconds of a take are replayed.
inline constexpr double longestTrial = 120;

/// Replays a camera at each of the lab's frame rates. The last trial has a hitch, which is one frame of `hitch` seconds
/// half way through. The camera must have a take.
[[nodiscard]] LabReport runLab(const BuiltCamera& camera, double hitch);

} // namespace railwright
