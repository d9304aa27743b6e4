#pragma once

#include "core/document/Field.h"

namespace railwright {

/// Returns the rows of the camera's field table whose values a game's rig holds, bound to the rig's members. Nothing
/// here is ever `Unset`: an automatic value has been worked out, and a value that is switched off is zero.
[[nodiscard]] const std::vector<FieldOf<runtime::RigSettings>>& rigFields();

} // namespace railwright
