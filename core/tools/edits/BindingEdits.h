#pragma once

#include "core/document/Edit.h"

namespace railwright {

/// Adds a binding that changes nothing yet, for the first usual setting that has none. Throws an Error at the limit.
[[nodiscard]] Edit addBinding(Project project, Id camera);

/// Returns the project as it would be if one input of a camera's bindings were held at a value.
[[nodiscard]] Project withInputHeld(Project project, Id camera, const std::string& input, double value);

} // namespace railwright
