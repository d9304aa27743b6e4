#pragma once

// What the rules "subject-hidden" and "subject-offscreen" have in common.

#include "core/check/CheckContext.h"

namespace railwright {

/// A function that looks at one subject in one frame. If the frame fails to show the subject, the function returns a
/// finding whose times are not yet set.
using SubjectJudge = std::optional<Finding> (*)(const CheckContext& context, std::size_t frame,
                                                const BuiltSubject& subject);

/// Returns the spans of time in which `judge` finds fault with a subject that the camera should be showing. A span
/// counts only if it lasts longer than the project's grace time, or fills a whole shot.
[[nodiscard]] std::vector<Finding> findLost(const CheckContext& context, SubjectJudge judge);

} // namespace railwright
