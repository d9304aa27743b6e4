#pragma once

#include "core/document/Project.h"

#include <railwright/Export.h>

namespace railwright {

/// The cues of a sequence that have text or sound, in order.
[[nodiscard]] std::vector<runtime::TakeLine> linesOf(const Sequence& sequence);

/// The text of whatever is being said at a time, with a row for each line.
[[nodiscard]] std::string subtitleAt(const Sequence& sequence, double time);

/// Returns the lines that have text, as a SubRip file. That is empty if there are none.
[[nodiscard]] std::string printSrt(const Sequence& sequence);

} // namespace railwright
