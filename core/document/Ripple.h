#pragma once

// A ripple edit changes the length of a shot or a line, and carries all that follows in every row. Nothing follows the
// last shot, so that a cut can be built up, or taken down, under lines that are already there.

#include "core/document/Access.h"

#include <map>

namespace railwright {

/// Ripples from each shot or line of a sequence whose length differs from that in `before`. `row` is Kind::Shot or
/// Kind::Cue, of which both projects must have the same number.
[[nodiscard]] Project withRipple(Project edited, const Project& before, Id sequence, Kind row);

/// The next two functions insert shots or lines before the one at `index`. At the end of the row, nothing is carried.
[[nodiscard]] Project withInserted(Project project, Id sequence, std::size_t index, const std::vector<Shot>& shots);
[[nodiscard]] Project withInserted(Project project, Id sequence, std::size_t index, const std::vector<Cue>& lines);

/// Removes a shot or a line, with the time that it took up.
[[nodiscard]] Project withoutRippling(Project project, Ref part);

/// Removes a shot or a line, and gives its time to its neighbour, so that nothing else moves.
[[nodiscard]] Project withoutLeavingAGap(Project project, Ref part);

/// The seconds that some sound files last, by their paths.
using SoundLengths = std::map<std::string, double>;

/// Gives each line the length of its sound. A line whose sound has
/// changed its length since it was last measured drops any duration of its own, and ripples.
[[nodiscard]] Project withSoundLengths(Project project, const SoundLengths& lengths);

} // namespace railwright
