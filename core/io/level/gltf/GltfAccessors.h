#pragma once

#include "core/io/level/gltf/GltfFile.h"

namespace railwright {

/// Reads an accessor of any component type, with its sparse values applied and normalised integers scaled. Each element
/// gets `width` numbers: more are dropped, and missing ones are 1, as for the alpha of a colour. An index of -1 gives
/// an empty list.
[[nodiscard]] std::vector<float> readFloats(GltfFile& file, int accessor, std::size_t width);

/// Reads an accessor of single integers.
[[nodiscard]] std::vector<std::uint32_t> readIndices(GltfFile& file, int accessor);

/// The value of a normalised integer of a glTF component type that stands for 1.
[[nodiscard]] double fullScaleOf(int componentType);

} // namespace railwright
