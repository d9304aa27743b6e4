#pragma once

#include "core/io/Files.h"
#include "core/io/Json.h"

#include <span>

namespace railwright {

/// Writes a glTF file whose one buffer holds the arrays of floats, one after another. `document` is everything but its
/// list of buffers. A binary file is a GLB, and any other has its buffer in a data URI. The buffer is written a piece
/// at a time, so it is never copied whole.
void writeGltfFile(const Output& output, Json document, std::span<const std::vector<float>> arrays, bool binary);

} // namespace railwright
