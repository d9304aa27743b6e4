#pragma once

#include "core/document/Project.h"

namespace railwright {

/// No time or duration in a project is more than this many seconds, which are a day.
inline constexpr double latestTime = 86400;
/// A time that is within this many seconds of a frame is on that frame. People type times, and files hold them, to six
/// decimals, and 3.916667 s stands for frame 94 at 24 fps.
inline constexpr double frameTolerance = 1e-6;
/// Times that once fitted exactly may overlap by this much, since up to three of them may have been moved onto frames.
inline constexpr double mostOverlap = 3 * frameTolerance;

/// Returns the time of the frame that `seconds` is on, or `seconds` itself if it lies between frames.
[[nodiscard]] double exactIfOnFrame(double seconds, double fps);

/// Rounds away what adding and subtracting times leaves in their last digits.
[[nodiscard]] inline double withoutNoise(double seconds) {
    const double round = std::round(seconds * 1e9) / 1e9;
    return std::abs(round - seconds) < 1e-12 ? round : seconds;
}

/// Applies `exactIfOnFrame` to every time in a project, so that no player has to allow for rounding. A thing that
/// `exact` also has is taken to be exact already.
[[nodiscard]] Project withExactFrameTimes(Project project, const Project& exact = {});

} // namespace railwright
