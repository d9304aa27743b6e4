#pragma once

#include "core/bake/Program.h"
#include "core/scene/Pick.h"

namespace railwright {

/// The JSON that a game plays (docs/export-format.md). The same project gives the same bytes.
/// Throws an Error that names the first unfinished thing, or a level that is needed and was not read.
[[nodiscard]] std::string printExport(const Program& program);

/// What the `pick` command prints.
[[nodiscard]] std::string printPick(const Pick& pick);

} // namespace railwright
