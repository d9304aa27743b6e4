#pragma once

// For the level reader alone, as it shows assimp's types.

#include "core/scene/Mesh.h"

#include <assimp/scene.h>

#include <string>
#include <vector>

namespace railwright {

struct Material {
    aiColor4D base;          ///< Linear.
    std::size_t texture = 0; ///< Its index in `Materials::textures`.

    [[nodiscard]] Colour colourWith(const aiColor4D& vertexColour) const;
};

struct Materials {
    std::vector<Material> list;               ///< In the scene's order.
    std::vector<Texture> textures{Texture()}; ///< The first stands for no texture.
};

/// A material whose texture cannot be found or read keeps its plain colour.
[[nodiscard]] Materials readMaterials(const aiScene& scene, const std::string& path);

} // namespace railwright
