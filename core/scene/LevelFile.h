#pragma once

#include "core/scene/Mesh.h"

#include <string_view>

namespace railwright {

inline constexpr std::array<std::string_view, 4> levelSuffixes{"gltf", "glb", "obj", "fbx"};

[[nodiscard]] bool isLevelFile(const std::string& path);

/// Reads a level into metres with +Y up, by the unit and axes that the file declares. Lines, points and faces with
/// no area are left out. Throws an Error that names the file and the cause.
[[nodiscard]] Mesh readLevel(const std::string& path);

} // namespace railwright
