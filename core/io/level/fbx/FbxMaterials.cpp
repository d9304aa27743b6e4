#include "core/io/level/fbx/FbxMaterials.h"

namespace railwright {

namespace {

constexpr std::array<std::string_view, 2> colourProperties{"DiffuseColor", "Maya|DiffuseTexture"};
constexpr std::array<std::string_view, 2> opacityProperties{"TransparentColor", "TransparencyFactor"};

/// The texture on the first of some properties that has one, or the first layer of a layered texture. May be null.
const FbxObject* textureOn(const FbxObject& material, const std::array<std::string_view, 2>& properties) {
    for (const std::string_view property : properties) {
        if (const FbxObject* texture = material.sourceAt(property, "Texture"))
            return texture;
        if (const FbxObject* layered = material.sourceAt(property, "LayeredTexture"))
            return layered->sourceOf("Texture");
    }
    return nullptr;
}

/// The path that a Texture or a Video gives for its image.
std::string imageNameOf(const FbxObject& object) {
    for (const char* key : {"RelativeFilename", "FileName", "Filename"})
        if (const std::string_view name = (*object.record)[key].value().text; !name.empty())
            return std::string(name);
    return {};
}

/// A text file has an image in Base64, which may be cut into several strings.
QByteArray contentOf(const FbxRecord& content) {
    QByteArray bytes;
    for (const FbxValue& part : content.values())
        bytes += content.binary ? QByteArrayView(part.text).toByteArray()
                                : QByteArray::fromBase64(QByteArrayView(part.text).toByteArray());
    return bytes;
}

} // namespace

bool isTextureRead(std::string_view property) {
    return std::ranges::count(colourProperties, property) + std::ranges::count(opacityProperties, property) > 0;
}

FbxMaterials::FbxMaterials(const FbxFile& file, const std::string& path, LevelParts& parts)
    : m_parts(parts), m_textures(path, file.objectsOf("Material").size(), parts) {
    m_parts.materials.push_back({.colour = plainGrey});
    for (const FbxObject* video : file.objectsOf("Video"))
        if (const FbxRecord& content = (*video->record)["Content"]; !content.value().text.empty())
            m_embedded.emplace(imageNameOf(*video), &content);
}

std::vector<FbxMaterialSlot> FbxMaterials::slotsOf(const FbxObject& node) {
    std::vector<FbxMaterialSlot> slots;
    for (const FbxObject* material : node.sourcesOf("Material")) {
        if (!m_slots.contains(material))
            m_slots[material] = add(*material);
        slots.push_back(m_slots[material]);
    }
    return slots;
}

Texture FbxMaterials::textureOf(const FbxObject& texture) {
    const FbxObject* video = texture.sourceOf("Video");
    const bool embeddedInVideo = video != nullptr && m_embedded.contains(imageNameOf(*video));
    const std::string name = imageNameOf(embeddedInVideo ? *video : texture);
    if (name.empty())
        return {};
    const auto embedded = m_embedded.find(name);
    const Vec3 offset = texture.vector("Translation");
    const Vec3 scale = texture.vector("Scaling", {1, 1, 1});
    const auto wrapOf = [&](const char* key) { return texture.number(key) == 1 ? Wrap::Clamp : Wrap::Repeat; };
    // FBX counts v up from the bottom of the image, and a Texture counts it down from the top.
    return {.image =
                m_textures.imageNamed(name, embedded == m_embedded.end() ? QByteArray() : contentOf(*embedded->second)),
            .transform = {static_cast<float>(scale.x), 0, static_cast<float>(offset.x), 0, static_cast<float>(scale.y),
                          static_cast<float>(1 - scale.y - offset.y)},
            .wrap = {wrapOf("WrapModeU"), wrapOf("WrapModeV")}};
}

FbxMaterialSlot FbxMaterials::add(const FbxObject& material) {
    const Vec3 colour = material.vector("DiffuseColor", {plainGrey[0], plainGrey[1], plainGrey[2]}) *
                        material.number("DiffuseFactor", 1);
    FileMaterial file{{.emissive = material.vector("EmissiveColor", material.vector("Maya|emissive")) *
                                   material.number("EmissiveFactor", 1)},
                      {static_cast<float>(colour.x), static_cast<float>(colour.y), static_cast<float>(colour.z), 1}};
    FbxMaterialSlot slot{m_parts.materials.size()};
    if (const FbxObject* texture = textureOn(material, colourProperties)) {
        file.material.baseColour = textureOf(*texture);
        if (const FbxProperty* uvSet = texture->find("UVSet"))
            slot.uvSet = uvSet->text;
    }
    const Vec3 clear = material.vector("TransparentColor") * material.number("TransparencyFactor", 1);
    const double opacity = material.number("Opacity", 1 - (clear.x + clear.y + clear.z) / 3);
    setOpacity(file, static_cast<float>(opacity), textureOn(material, opacityProperties) != nullptr);
    m_parts.materials.push_back(file);
    return slot;
}

} // namespace railwright
