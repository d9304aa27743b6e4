#pragma once

#include "core/base/Maths.h"

#include <cstdint>
#include <vector>

namespace railwright {

using Uv = std::array<float, 2>; ///< Texture coordinates, from the image's top left corner.

struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels; ///< Red, green, blue and straight alpha for each pixel, from the top left corner.
};

/// What a texture shows outside the range from 0 to 1.
enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };

/// An image, and how a material lays it over a surface.
struct Texture {
    Shared<Image> image;    ///< Null if the material has no such texture.
    bool secondUvs = false; ///< Whether the texture is laid out by `Mesh::secondUvs`.
    /// The two rows of an affine transform of the coordinates: u, v and a constant for each.
    std::array<float, 6> transform{1, 0, 0, 0, 1, 0};
    std::array<Wrap, 2> wrap{};
    bool pixelated = false; ///< Whether texels show as squares when they are magnified.
    bool mipmapped = true;  ///< Whether the image is averaged when it is shown small.

    bool operator==(const Texture&) const = default;

    /// The image's alpha from 0 to 1, filtered as the renderer filters it. The texture must have an image.
    [[nodiscard]] double alphaAt(Uv uv) const;
};

enum class AlphaMode : std::uint8_t {
    Opaque,
    Mask,  ///< The surface has holes wherever its alpha is under the cutoff.
    Blend, ///< Alpha is the surface's opacity.
};

/// glTF's metallic-roughness material. The base colour's factor is multiplied into the vertices' colours, so that
/// materials which differ only in colour can be drawn together.
struct Material {
    Texture baseColour;
    Texture metallicRoughness; ///< Roughness is in green, and metalness in blue.
    Texture normal;
    Texture occlusion;
    Texture emission;
    double metallic = 0;
    double roughness = 0.85;
    double normalScale = 1;
    double occlusionStrength = 1;
    Vec3 emissive; ///< Red, green and blue in linear light.
    AlphaMode alphaMode = AlphaMode::Opaque;
    double alphaCutoff = 0.5;
    bool doubleSided = true;
    bool unlit = false;

    bool operator==(const Material&) const = default;
};

} // namespace railwright
