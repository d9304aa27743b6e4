#pragma once

#include "core/bake/Program.h"

namespace railwright {

/// Writes the project's chosen runtime as the package that its engine expects, with a README that uses the project's
/// own names. It goes in a folder called railwright beside the export or, in a Godot 4 project that has no such folder,
/// in addons/railwright. Returns a warning that can follow "Exported, but", or an empty string if all is well.
[[nodiscard]] std::string writePackage(const Program& program, const std::string& exportPath);

} // namespace railwright
