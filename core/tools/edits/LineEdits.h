#pragma once

// Edits that add lines to a sequence. If `take` is not one, a new sequence is made for them.

#include "core/document/Edit.h"

namespace railwright {

/// Appends a silent cue, which lasts until `time` if that is past the last cue.
[[nodiscard]] Edit addCue(Project project, Id take, const std::string& subject, double time);

/// Inserts lines after the last selected one, or else at the end, and selects them.
[[nodiscard]] Edit addLines(Project project, Id take, const Selection& selection, const std::vector<Cue>& lines);

/// Inserts a line with no text yet before another, for whoever did not speak last.
[[nodiscard]] Edit insertLineBefore(Project project, Ref line);

/// A sound file of someone speaking.
struct Recording {
    std::string path;
    double seconds = 0;
};

/// Gives recordings to lines, in the order of the numbers in their names. If as many lines are selected, those get
/// them. Otherwise the lines that have no sound do, and the rest become new lines. A recording that is named after a
/// subject goes to that subject's line. One that a line has already is not added again.
[[nodiscard]] Edit addRecordings(Project project, Id take, const Selection& selection,
                                 std::vector<Recording> recordings);

} // namespace railwright
