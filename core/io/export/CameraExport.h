#pragma once

#include "core/bake/Program.h"
#include "core/io/Json.h"

#include <railwright/Space.h>

namespace railwright {

/// Returns every setting of a camera's rig, under the setting's name in the project file. Automatic settings are
/// replaced by their actual values.
[[nodiscard]] Json cameraJson(const BuiltCamera& built, const runtime::Space& space);

} // namespace railwright
