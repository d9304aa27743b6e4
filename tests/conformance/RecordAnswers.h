#pragma once

#include "core/bake/Program.h"
#include "core/io/Json.h"

namespace railwright::test {

/// Adds the program's current answers for each rail, take and camera that has no entry in `answers`. An answer that is
/// already there is never changed, because released runtimes are tested against it.
void recordMissingAnswers(Json& answers, const Program& program);

} // namespace railwright::test
