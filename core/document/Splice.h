#pragma once

#include "core/document/Access.h"

namespace railwright {

/// A stretch of a sequence that has changed its length, in the screen's seconds.
struct Splice {
    double start = 0;
    double oldEnd = 0;
    double newEnd = 0;
    bool removes = false; ///< Whether a whole shot or line has gone, and takes along what was only there for it.
};

/// Carries all that follows a splice along with its end: cuts, lines, events, sounds, the time scale, the cast's clips
/// and moves, keys, beats and waivers. `row` is Kind::Shot or Kind::Cue, whichever has been edited already. What lies
/// within a stretch that shrinks stays where it is, unless something would fall out of it, in which case it all closes
/// up evenly. A camera or a rail that is locked or has other uses is copied before its times are changed.
[[nodiscard]] Project spliced(Project project, Id sequence, Splice splice, Kind row);

/// Makes a shot begin so many seconds later on its camera's clock. That cannot be before 0, so the camera's keys and
/// beats are put off by the rest, and stay where they are in the sequence.
[[nodiscard]] Project withStartMoved(Project project, Ref shot, double seconds);

/// Sets the pauses of a sequence's lines so that they begin at `starts`, which must be in order. A first line that
/// begins after 0 gets a silent cue before it.
void placeLines(Sequence& sequence, const std::vector<double>& starts);

} // namespace railwright
