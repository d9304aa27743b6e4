#pragma once

#include "core/bake/CompileContext.h"

namespace railwright {

/// `context` already holds the cameras. Gives back `before` if nothing that it rests on has changed.
[[nodiscard]] Shared<BuiltSequence> compileSequence(const Shared<Sequence>& sequence, const CompileContext& context,
                                                    const Shared<BuiltSequence>& before);

} // namespace railwright
