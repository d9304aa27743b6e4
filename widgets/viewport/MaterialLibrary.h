#pragma once

#include "core/tools/draw/Shading.h"
#include "widgets/viewport/TextureCache.h"

namespace railwright {

/// What one drawing pass asks of every material in it.
struct PassStyle {
    Shading shading = Shading::Textured;
    bool depthOnly = false; ///< Whether the pass draws only depth, for a shadow map or for depth of field.
    bool fine = false;
    bool cutaway = false;
    bool haze = false;
    bool fades = false; ///< Whether anything may be faded, by distance or by object.
    bool lamps = false;
    bool wholeShadows = false;
    bool nearShadows = false;
    bool movingShadows = false;

    bool operator==(const PassStyle&) const = default;
};

/// Turns a mesh's materials into Qt 3D's. The model shader is compiled once for each set of features that is asked for.
class MaterialLibrary {
public:
    explicit MaterialLibrary(Qt3DCore::QNode* root) : m_root(root), m_textures(root) {}

    /// Gives `target` the effect, textures and factors that draw `material` in a pass. A `ruled` material has lines a
    /// metre apart, unless it shows a texture.
    void apply(Qt3DRender::QMaterial* target, const Material& material, const PassStyle& style, bool ruled);

    [[nodiscard]] TextureCache& textures() { return m_textures; }
    [[nodiscard]] std::size_t resourcesMade() const { return m_effects.size() + m_textures.texturesUploaded(); }

private:
    Qt3DCore::QNode* m_root;
    TextureCache m_textures;
    /// The effects by their defines, and by whether they draw both sides.
    std::map<std::pair<QByteArray, bool>, Qt3DRender::QEffect*> m_effects;
};

} // namespace railwright
