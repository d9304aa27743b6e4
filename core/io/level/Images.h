#pragma once

#include "core/scene/Material.h"

#include <QByteArray>
#include <string>

namespace railwright {

/// The most pixels along a side that each of a level's images may keep, given how many images the level has.
[[nodiscard]] constexpr int largestImageSide(std::size_t images) {
    return images <= 32 ? 2048 : (images <= 256 ? 1024 : 512);
}

/// Decodes an image, and scales it down if a side is longer than `largest`. Null if the bytes are not an image that Qt
/// can read.
[[nodiscard]] Shared<Image> decodeImage(const QByteArray& bytes, int largest);

/// The bytes of an image file, or nothing if it cannot be read.
[[nodiscard]] QByteArray readImageFile(const std::string& path);

/// The warning for a texture that cannot be shown. `path` is where its file was looked for, if it has a file.
[[nodiscard]] std::string unreadTextureWarning(const std::string& name, const std::string& path);

/// Whether any pixel is less than fully opaque.
[[nodiscard]] bool hasTransparency(const Image& image);

} // namespace railwright
