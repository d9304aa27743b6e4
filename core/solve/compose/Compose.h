#pragma once

#include "core/base/Progress.h"
#include "core/solve/Proposal.h"

namespace railwright {

/// Proposes an ordinary body, rail and keys for each of the cameras, which meet its framings. The framings stay, so
/// that they can be changed and composed again. What cannot be met is done as nearly as it can be, and is listed among
/// the shortfalls. Throws an Error if a framing has no subject that can be used.
[[nodiscard]] Proposal compose(const Program& program, const std::vector<Id>& cameras, const Progress& progress = {});

/// Does the same in a whole program. A camera that only sequences with their own casts show is composed in the first.
[[nodiscard]] Proposal composeInTheirScenes(const Program& program, const std::vector<Id>& cameras);

/// The ids of the project's own cameras that have framings of their own.
[[nodiscard]] std::vector<Id> camerasWithFramings(const Project& project);

} // namespace railwright
