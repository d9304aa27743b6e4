#pragma once

#include "core/io/level/TextureFiles.h"
#include "core/io/level/fbx/FbxFile.h"

namespace railwright {

/// Whether a texture that is connected to this property of a material is taken into account.
[[nodiscard]] bool isTextureRead(std::string_view property);

/// What a mesh needs to know of one of its materials.
struct FbxMaterialSlot {
    std::size_t index = 0;  ///< In `LevelParts::materials`.
    std::string_view uvSet; ///< The name of the coordinates that lay out the texture, if the file gives one.

    auto operator<=>(const FbxMaterialSlot&) const = default;
};

/// Adds a file's materials to a level's parts as its meshes ask for them. The first is a plain grey.
class FbxMaterials {
public:
    FbxMaterials(const FbxFile& file, const std::string& path, LevelParts& parts);

    /// A node's materials, in the order in which its mesh numbers them.
    [[nodiscard]] std::vector<FbxMaterialSlot> slotsOf(const FbxObject& node);

private:
    [[nodiscard]] FbxMaterialSlot add(const FbxObject& material);
    [[nodiscard]] Texture textureOf(const FbxObject& texture);

    LevelParts& m_parts;
    TextureFiles m_textures;
    /// The bytes of each embedded image, by its name. Where textures share an image, only one of them holds it.
    std::map<std::string, const FbxRecord*> m_embedded;
    std::map<const FbxObject*, FbxMaterialSlot> m_slots;
};

} // namespace railwright
