#pragma once

#include "core/bake/CompileContext.h"

namespace railwright {

/// Compiles one sequence. `context` must already hold the cameras. Returns `before` if nothing that the sequence
/// depends on has changed.
[[nodiscard]] Shared<BuiltSequence> compileSequence(const Shared<Sequence>& sequence, const CompileContext& context,
                                                    const Shared<BuiltSequence>& before);

} // namespace railwright
