#pragma once

#include "core/check/Check.h"
#include "core/survey/Survey.h"

namespace railwright {

/// A program with its check, and the survey of one of its directors.
struct SurveyedProgram {
    Program program;
    Report report;
    Survey survey;
};

/// How many unwaived findings there are of each rule.
using Tally = std::array<std::size_t, ruleNames.size()>;

template <class Found>
[[nodiscard]] Tally tallyOf(const std::vector<Found>& findings) {
    Tally tally{};
    for (const Found& finding : findings)
        tally.at(static_cast<std::size_t>(finding.rule)) += finding.waived() ? 0 : 1;
    return tally;
}

[[nodiscard]] inline bool isWithin(const Tally& tally, const Tally& limits) {
    return std::ranges::equal(tally, limits, std::less_equal());
}

/// Mends the findings of a survey, or `only` the one with a cause, by the cheapest changes that do. Neither the survey
/// of any director nor the check has more findings of any rule than before.
[[nodiscard]] SurveyedProgram repairDirector(const SurveyedProgram& before, const std::optional<Cause>& only = {},
                                             const Progress& progress = {});

} // namespace railwright
