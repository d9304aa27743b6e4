#pragma once

#include "core/bake/CompileContext.h"

namespace railwright {

/// Compiles one director. `context` must already hold the subjects and the cameras. Returns `before` if nothing that
/// the director depends on has changed.
[[nodiscard]] Shared<BuiltDirector> compileDirector(const Shared<Director>& director, const CompileContext& context,
                                                    const Shared<BuiltDirector>& before);

} // namespace railwright
