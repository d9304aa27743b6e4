#pragma once

#include "core/scene/Asset.h"
#include <string_view>

namespace railwright {

inline constexpr std::array<std::string_view, 4> levelSuffixes{"gltf", "glb", "obj", "fbx"};

[[nodiscard]] bool isLevelFile(const std::string& path);

/// Reads a level or a model, and converts it to metres with +Y up, using the unit and axes that the file declares.
/// Lines, points and faces with no area are left out. Throws an Error that names the file and the cause.
[[nodiscard]] Shared<Asset> readLevel(const std::string& path);

/// Whether a file has a skin, as a character does. This is much quicker than reading it, and never throws.
[[nodiscard]] bool hasSkin(const std::string& path);

} // namespace railwright
