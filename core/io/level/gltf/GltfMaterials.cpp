#include "core/io/level/gltf/GltfMaterials.h"

#include "core/io/level/Images.h"

#include <fmt/format.h>

namespace railwright {

namespace {

Wrap wrapOf(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE)
        return Wrap::Clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

/// KHR_texture_transform scales the coordinates, then rotates them, and then moves them.
std::array<float, 6> uvTransformOf(const tinygltf::ExtensionMap& extensions) {
    const auto part = [&](const char* key) -> const tinygltf::Value& {
        return extensionValue(extensions, {"KHR_texture_transform", key});
    };
    const double angle = numberOr(part("rotation"), 0);
    const double u = numberOr(part("scale"), 0, 1);
    const double v = numberOr(part("scale"), 1, 1);
    const std::array rows{u * std::cos(angle),  v * std::sin(angle), numberOr(part("offset"), 0, 0),
                          -u * std::sin(angle), v * std::cos(angle), numberOr(part("offset"), 1, 0)};
    std::array<float, 6> transform{};
    std::ranges::transform(rows, transform.begin(), [](double value) { return static_cast<float>(value); });
    return transform;
}

/// Decodes each image of a file once, when a material first asks for it.
class GltfTextures {
public:
    GltfTextures(GltfFile& file, std::vector<std::string>& warnings) : m_file(file), m_warnings(warnings) {}

    /// `info` is any of tinygltf's references from a material to a texture.
    template <class Info>
    Texture textureOf(const Info& info) {
        if (info.index < 0)
            return {};
        const tinygltf::Texture& source = itemAt(m_file.document().textures, info.index, "texture");
        const double uvSet =
            numberOr(extensionValue(info.extensions, {"KHR_texture_transform", "texCoord"}), info.texCoord);
        Texture texture{imageOf(source), uvSet > 0, uvTransformOf(info.extensions)};
        if (uvSet > 1)
            warn("a texture uses a third set of coordinates, so it is laid out by the second");
        if (source.sampler >= 0) {
            const tinygltf::Sampler& sampler = itemAt(m_file.document().samplers, source.sampler, "sampler");
            texture.wrap = {wrapOf(sampler.wrapS), wrapOf(sampler.wrapT)};
            texture.pixelated = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
            texture.mipmapped = sampler.minFilter != TINYGLTF_TEXTURE_FILTER_NEAREST &&
                                sampler.minFilter != TINYGLTF_TEXTURE_FILTER_LINEAR;
        }
        return texture.image ? texture : Texture();
    }

private:
    void warn(std::string warning) {
        if (std::ranges::count(m_warnings, warning) == 0)
            m_warnings.push_back(std::move(warning));
    }

    /// A texture may offer its image in several formats. The first that can be decoded is taken.
    Shared<Image> imageOf(const tinygltf::Texture& source) {
        const auto offered = [&](const char* extension) {
            return indexIn(extensionValue(source.extensions, {extension, "source"}));
        };
        const int basis = offered("KHR_texture_basisu");
        int named = -1;
        for (const int index :
             {source.source, offered("EXT_texture_webp"), offered("EXT_texture_avif"), offered("MSFT_texture_dds")}) {
            if (index < 0)
                continue;
            const auto [entry, isNew] = m_images.try_emplace(index);
            if (isNew)
                entry->second = decodeImage(m_file.imageBytes(index), largestImageSide(m_file.imageCount()));
            if (entry->second)
                return entry->second;
            named = index;
        }
        if (basis >= 0)
            warn(fmt::format("the texture \"{}\" is in the Basis (KTX2) format, which cannot be shown. Export it as "
                             "PNG, JPEG or WebP",
                             m_file.imageName(basis)));
        else if (named >= 0)
            warn(unreadTextureWarning(m_file.imageName(named), m_file.imagePath(named)));
        return nullptr;
    }

    GltfFile& m_file;
    std::vector<std::string>& m_warnings;
    std::map<int, Shared<Image>> m_images;
};

/// Older files give a diffuse colour and a glossiness, in place of the metallic-roughness values.
void applySpecularGlossiness(FileMaterial& read, const tinygltf::ExtensionMap& extensions, GltfTextures& textures) {
    constexpr const char* extension = "KHR_materials_pbrSpecularGlossiness";
    if (!extensions.contains(extension))
        return;
    for (int channel = 0; channel < 4; ++channel)
        read.colour.at(static_cast<std::size_t>(channel)) =
            static_cast<float>(numberOr(extensionValue(extensions, {extension, "diffuseFactor"}), channel, 1));
    tinygltf::TextureInfo diffuse;
    diffuse.index = indexIn(extensionValue(extensions, {extension, "diffuseTexture", "index"}));
    read.material.baseColour = textures.textureOf(diffuse);
    read.material.metallicRoughness = {};
    read.material.metallic = 0;
    read.material.roughness = 1 - 0.7 * numberOr(extensionValue(extensions, {extension, "glossinessFactor"}), 1);
}

FileMaterial gltfMaterialOf(const tinygltf::Material& source, GltfTextures& textures) {
    const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    FileMaterial read{{.baseColour = textures.textureOf(pbr.baseColorTexture),
                       .metallicRoughness = textures.textureOf(pbr.metallicRoughnessTexture),
                       .normal = textures.textureOf(source.normalTexture),
                       .occlusion = textures.textureOf(source.occlusionTexture),
                       .emission = textures.textureOf(source.emissiveTexture),
                       .metallic = pbr.metallicFactor,
                       .roughness = pbr.roughnessFactor,
                       .normalScale = source.normalTexture.scale,
                       .occlusionStrength = source.occlusionTexture.strength,
                       .alphaCutoff = source.alphaCutoff,
                       .doubleSided = source.doubleSided,
                       .unlit = source.extensions.contains("KHR_materials_unlit")}};
    Material& material = read.material;
    for (std::size_t channel = 0; channel < std::min<std::size_t>(pbr.baseColorFactor.size(), 4); ++channel)
        read.colour.at(channel) = static_cast<float>(pbr.baseColorFactor[channel]);
    // Without its texture, a surface that should glow in places would glow all over.
    if (const std::vector<double>& glow = source.emissiveFactor;
        glow.size() == 3 && (material.emission.image || source.emissiveTexture.index < 0))
        material.emissive =
            Vec3{glow[0], glow[1], glow[2]} *
            numberOr(extensionValue(source.extensions, {"KHR_materials_emissive_strength", "emissiveStrength"}), 1);
    applySpecularGlossiness(read, source.extensions, textures);
    if (source.alphaMode == "MASK")
        material.alphaMode = AlphaMode::Mask;
    if (source.alphaMode == "BLEND")
        material.alphaMode = AlphaMode::Blend;

    // Glass that transmits light is drawn as a blended surface, which keeps a fifth of its opacity when fully clear.
    const double transmission = std::clamp(
        numberOr(extensionValue(source.extensions, {"KHR_materials_transmission", "transmissionFactor"}), 0), 0.0, 1.0);
    if (transmission > 0 && material.alphaMode != AlphaMode::Mask) {
        read.colour[3] =
            (material.alphaMode == AlphaMode::Blend ? read.colour[3] : 1) * static_cast<float>(1 - 0.8 * transmission);
        material.alphaMode = AlphaMode::Blend;
    }
    return read;
}

} // namespace

std::vector<FileMaterial> readGltfMaterials(GltfFile& file, std::vector<std::string>& warnings) {
    GltfTextures textures(file, warnings);
    std::vector<FileMaterial> materials;
    for (const tinygltf::Material& source : file.document().materials)
        materials.push_back(gltfMaterialOf(source, textures));
    materials.push_back({{.metallic = 1, .roughness = 1, .doubleSided = false}});
    return materials;
}

} // namespace railwright
