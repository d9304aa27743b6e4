#pragma once

#include "core/solve/Proposal.h"
#include "core/survey/Survey.h"

namespace railwright {

/// Proposes a camera and a zone for each unwaived error of a director's survey, or for `only` that one. A patch that no
/// one camera can see is divided. The result is surveyed again, and is kept only if less of the floor has an error.
[[nodiscard]] Proposal coverBlindSpots(const Program& program, Id director, const Survey& before,
                                       const std::optional<SurveyFinding>& only = {}, const Progress& progress = {});

} // namespace railwright
