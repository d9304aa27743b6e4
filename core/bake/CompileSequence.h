#pragma once

#include "core/bake/Program.h"

namespace railwright {

/// `program` already holds the cameras. Gives back `before` if nothing that it rests on has changed.
[[nodiscard]] Shared<BuiltSequence> compileSequence(const Shared<Sequence>& sequence, const Program& program,
                                                    const Shared<BuiltSequence>& before);

} // namespace railwright
