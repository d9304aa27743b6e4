#pragma once

#include "core/base/Maths.h"

#include <assimp/scene.h>
#include <functional>
#include <string>

namespace railwright {

/// Reads an OBJ or FBX file with assimp, and calls `use` with the scene, which lasts only for that call. `offset` must
/// be added to every position in the scene. Throws an Error if the file cannot be read or is over a limit, and passes
/// on whatever `use` throws.
void withAssimpScene(const std::string& path, const std::function<void(const aiScene& scene, Vec3 offset)>& use);

} // namespace railwright
