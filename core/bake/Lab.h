#pragma once

// Replays one camera as machines of different speeds would run it.

#include "core/bake/Program.h"

namespace railwright {

struct Trial {
    struct Sample {
        runtime::Frame frame;
        double lag = 0; ///< Metres from its ideal place.
    };

    std::string name;
    double fps = 0;
    double hitch = 0;            ///< Seconds that its one long frame lasts, or 0.
    std::vector<Sample> samples; ///< One for each of its frames. They stop where it blows up.
    bool blewUp = false;
    double worstGap = 0;  ///< Metres from the fastest trial, at the instants at which both have a frame.
    double worstTurn = 0; ///< Degrees, likewise.
    std::string warning;  ///< What the textbook spring does at this rate, if that is bad.

    /// The frame that this machine shows at a time; null once it has blown up.
    [[nodiscard]] const Sample* shownAt(double time) const;
};

struct LabReport {
    Id camera = 0;
    double duration = 0;
    std::vector<Trial> trials; ///< 144 fps, which the others are measured from; 60; 30; and 60 with a hitch.
};

/// Only this many seconds of a take are replayed.
inline constexpr double longestTrial = 120;

/// The hitch is one frame of `hitch` seconds, half way through. The camera must have a take.
[[nodiscard]] LabReport runLab(const BuiltCamera& camera, double hitch);

} // namespace railwright
