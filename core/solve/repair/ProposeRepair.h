#pragma once

#include "core/solve/repair/BlindSpots.h"
#include "core/solve/repair/Repair.h"

namespace railwright {

/// Puts a repair into words, for the user to accept or discard.
[[nodiscard]] Proposal proposalOf(const Repair& repair);

/// Proposes cameras for the blind spots of every survey, and then a repair of everything that the check finds. `report`
/// and the surveys, which are by the id of their director, must be those of `program`.
[[nodiscard]] Proposal repairEverything(const Program& program, const Report& report,
                                        const std::map<Id, Shared<Survey>>& surveys, const Progress& progress);

} // namespace railwright
