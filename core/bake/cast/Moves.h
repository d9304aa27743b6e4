#pragma once

#include "core/bake/cast/Company.h"

namespace railwright {

/// The indices of a subject's moves, in order of time. One who goes with a node makes none of them.
[[nodiscard]] std::vector<std::size_t> orderOfMoves(const Subject& played);
/// Those moves, after a first one for where the subject starts.
[[nodiscard]] std::vector<SubjectMove> movesOf(const Subject& played);

/// Gives a blocking that has its rails the subject's moves, each joined to the one before. Without a `company`, a move
/// that faces someone does not turn.
void layOutMoves(Blocking& blocking, const Subject& played, const Company* company);

} // namespace railwright
