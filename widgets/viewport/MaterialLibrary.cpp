#include "widgets/viewport/MaterialLibrary.h"

#include <QVector4D>
#include <Qt3DRender/QClipPlane>
#include <Qt3DRender/QDepthTest>

namespace railwright {

using namespace Qt3DRender;
using namespace nodes;

namespace {

/// One of a material's textures, with the names that model.frag knows it by.
struct TextureSlot {
    const Texture* texture = nullptr;
    QString name;
    QByteArray define;
    bool isColour = false;
};

std::vector<TextureSlot> texturesFor(const Material& material, const PassStyle& style) {
    std::vector<TextureSlot> used;
    if (material.alphaMode != AlphaMode::Opaque || (!style.depthOnly && style.shading != Shading::Clay))
        used.push_back({&material.baseColour, "base", "BASE_MAP", true});
    if (style.shading == Shading::Lit && !style.depthOnly && !material.unlit) {
        used.push_back({&material.metallicRoughness, "metallicRoughness", "METALLIC_ROUGHNESS_MAP"});
        used.push_back({&material.emission, "emission", "EMISSION_MAP", true});
        if (style.fine) {
            used.push_back({&material.occlusion, "occlusion", "OCCLUSION_MAP"});
            used.push_back({&material.normal, "normal", "NORMAL_MAP"});
        }
    }
    std::erase_if(used, [](const TextureSlot& slot) { return !slot.texture->image; });
    return used;
}

/// A blended surface casts a shadow where it blocks sight, so a shadow map treats it as masked.
bool isBlended(const Material& material, const PassStyle& style) {
    return material.alphaMode == AlphaMode::Blend && !style.depthOnly;
}

QByteArray definesFor(const Material& material, const PassStyle& style, bool ruled) {
    QByteArray defines;
    const auto define = [&](bool wanted, const QByteArray& name) {
        defines += wanted ? "#define " + name + '\n' : QByteArray();
    };
    for (const TextureSlot& slot : texturesFor(material, style))
        define(true, slot.define);
    define(isBlended(material, style), "BLEND");
    define(material.alphaMode != AlphaMode::Opaque && !isBlended(material, style), "MASK");
    define(style.depthOnly, "DEPTH");
    define(style.fades, "FADES");
    if (style.depthOnly)
        return defines;
    const bool clay = style.shading == Shading::Clay;
    const bool unlit = style.shading == Shading::Unlit || (material.unlit && !clay);
    define(clay, "CLAY");
    define(unlit, "UNLIT");
    define(ruled && !unlit && (clay || !material.baseColour.image), "RULED");
    define(style.cutaway, "CUTAWAY");
    define(style.haze, "HAZE");

    if (style.shading != Shading::Lit || unlit)
        return defines;
    define(true, "LIT");
    define(style.fine, "FINE");
    define(style.lamps, "LAMPS");
    define(style.wholeShadows, "WHOLE_SHADOWS");
    define(style.nearShadows, "NEAR_SHADOWS");
    define(style.movingShadows, "MOVING_SHADOWS");
    return defines;
}

QList<Pass> passesFor(bool blended, bool doubleSided) {
    auto* depth = new QDepthTest;
    depth->setDepthFunction(QDepthTest::LessOrEqual);
    QList<Pass> passes{{{depth, new QClipPlane}, {{"opaquePass", 1.0F}}, !doubleSided}};
    if (blended)
        passes.append({translucentStates(false) << new QClipPlane, {{"opaquePass", 0.0F}}, !doubleSided});
    return passes;
}

/// The matrix that model.frag's `uvFor` takes.
QMatrix4x4 layoutOf(const Texture& texture) {
    const auto weights = [&](std::size_t first) {
        const float u = texture.transform.at(first);
        const float v = texture.transform.at(first + 1);
        return texture.secondUvs ? QVector4D(0, 0, u, v) : QVector4D(u, v, 0, 0);
    };
    QMatrix4x4 layout;
    layout.setColumn(0, weights(0));
    layout.setColumn(1, weights(3));
    layout.setColumn(2, {texture.transform[2], texture.transform[5], 0, 0});
    return layout;
}

} // namespace

void MaterialLibrary::apply(QMaterial* target, const Material& material, const PassStyle& style, bool ruled) {
    const QByteArray defines = definesFor(material, style, ruled);
    QEffect*& shared = m_effects[{defines, material.doubleSided}];
    if (shared == nullptr)
        shared = effect(m_root, "model", passesFor(isBlended(material, style), material.doubleSided), defines);
    target->setEffect(shared);
    for (const TextureSlot& slot : texturesFor(material, style)) {
        setUniform(target, slot.name + "Map", QVariant::fromValue(m_textures.of(*slot.texture, slot.isColour)));
        setUniform(target, slot.name + "Layout", layoutOf(*slot.texture));
    }
    constexpr double mostlyOpaque = 0.51;
    setUniform(target, "alphaCutoff",
               static_cast<float>(material.alphaMode == AlphaMode::Mask ? material.alphaCutoff : mostlyOpaque));
    setUniform(target, "factors",
               QVector4D(toQt({material.metallic, material.roughness, material.normalScale}),
                         static_cast<float>(material.occlusionStrength)));
    setUniform(target, "emissive", toQt(material.emissive));
}

} // namespace railwright
