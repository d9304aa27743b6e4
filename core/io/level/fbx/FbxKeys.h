#pragma once

#include "core/io/level/fbx/FbxCurve.h"
#include "core/io/level/fbx/FbxFile.h"

namespace railwright {

/// Reads the keys of an AnimationCurve, and works out the tangents that the file leaves to its reader. Null if the
/// curve has no keys. Throws an Error if it is damaged.
[[nodiscard]] Shared<FbxCurve> readFbxCurve(const FbxFile& file, const FbxRecord& record);

} // namespace railwright
