#pragma once

#include "core/scene/Material.h"
#include "widgets/viewport/Nodes.h"

#include <Qt3DRender/QAbstractTexture>
#include <map>

namespace railwright {

/// The textures that the graphics driver holds. Each is uploaded once, and stays for as long as anything else holds its
/// image.
class TextureCache {
public:
    explicit TextureCache(Qt3DCore::QNode* root) : m_root(root) {}

    /// The driver's copy of a texture, which must have an image. A texture that `isColour` is decoded from sRGB when it
    /// is sampled.
    [[nodiscard]] Qt3DRender::QAbstractTexture* of(const Texture& texture, bool isColour);
    void dropUnused();

    [[nodiscard]] std::size_t texturesUploaded() const { return m_texturesUploaded; }

private:
    struct Entry {
        std::weak_ptr<const Image> image;
        Qt3DRender::QAbstractTexture* node = nullptr;
    };

    Qt3DCore::QNode* m_root;
    std::map<std::tuple<const Image*, std::array<Wrap, 2>, bool, bool, bool>, Entry> m_entries;

    std::size_t m_texturesUploaded = 0;
};

} // namespace railwright
