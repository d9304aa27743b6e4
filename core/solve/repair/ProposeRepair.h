#pragma once

#include "core/solve/Proposal.h"
#include "core/solve/repair/Repair.h"

namespace railwright {

/// Puts a repair into words, for the user to accept or discard.
[[nodiscard]] Proposal proposalOf(const Repair& repair);

/// Repairs the director of every survey, and then everything that the check finds. `report` and the surveys must be
/// those of `program`. No survey is left with more findings of any rule than it had.
[[nodiscard]] Repair repairEverything(const Program& program, const Report& report, const Surveys& surveys,
                                      const Progress& progress = {});

/// Repairs one finding of a survey.
[[nodiscard]] Repair repair(const Program& program, const Survey& survey, const SurveyFinding& only,
                            const Progress& progress = {});

} // namespace railwright
