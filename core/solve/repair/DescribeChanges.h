#pragma once

#include "core/bake/Program.h"

namespace railwright {

/// Returns a sentence for each rail, camera, sequence and director of `before` that is different in `after`, and for
/// each camera that is new.
[[nodiscard]] std::map<Ref, std::string> describeChanges(const Program& after, const Program& before);

} // namespace railwright
