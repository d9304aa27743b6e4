#include "core/scene/Materials.h"

#include <QDir>
#include <QFileInfo>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

namespace railwright {

namespace {

std::uint8_t encoded(float linear) {
    const double value = linear > 0 ? std::min(linear, 1.0F) : 0;
    return static_cast<std::uint8_t>(
        std::lround(255 * (value < 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055)));
}

/// The images of materials whose texture is WebP, by material name. assimp does not know that glTF extension.
std::map<std::string, QString> webpImages(const QString& path) {
    std::map<std::string, QString> images;
    QFile file(path);
    if (!path.endsWith(".gltf", Qt::CaseInsensitive) || !file.open(QIODevice::ReadOnly))
        return images;
    const QJsonDocument gltf = QJsonDocument::fromJson(file.readAll());
    const QJsonArray materials = gltf["materials"].toArray();
    for (const QJsonValue material : materials) {
        const int texture = material["pbrMetallicRoughness"]["baseColorTexture"]["index"].toInt(-1);
        const int image = gltf["textures"][texture]["extensions"]["EXT_texture_webp"]["source"].toInt(-1);
        images[material["name"].toString().toStdString()] = gltf["images"][image]["uri"].toString();
    }
    return images;
}

QImage imageOf(const aiScene& scene, const QDir& folder, const QString& name) {
    if (const aiTexture* embedded = scene.GetEmbeddedTexture(name.toUtf8().constData()))
        return QImage::fromData(reinterpret_cast<const uchar*>(embedded->pcData), static_cast<int>(embedded->mWidth));
    // glTF writes a URI, and OBJ and FBX a path from the artist's machine, whose file often lies beside the level.
    const QString path = QString(name).replace('\\', '/');
    for (const QString& guess : {path, QUrl::fromPercentEncoding(path.toUtf8()), QFileInfo(path).fileName()})
        if (QFileInfo(folder, guess).isFile())
            return QImage(folder.filePath(guess));
    return {};
}

Texture textureOf(QImage image) {
    constexpr int largest = 1024; // Enough to tell what a surface is, and light on a level with hundreds.
    if (image.width() > largest || image.height() > largest)
        image =
            image.scaled(image.size().boundedTo({largest, largest}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.convertTo(QImage::Format_RGBX8888);
    const std::span bytes(image.constBits(), static_cast<std::size_t>(image.sizeInBytes()));
    return {image.width(), image.height(), {bytes.begin(), bytes.end()}};
}

} // namespace

Colour Material::colourWith(const aiColor4D& vertexColour) const {
    return {encoded(base.r * vertexColour.r), encoded(base.g * vertexColour.g), encoded(base.b * vertexColour.b)};
}

Materials readMaterials(const aiScene& scene, const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    std::map<std::string, QString> webp = webpImages(file.filePath());
    std::map<QString, std::size_t> known{{{}, 0}};
    Materials materials;
    for (const aiMaterial* source : std::span(scene.mMaterials, scene.mNumMaterials)) {
        Material material{{0.33F, 0.33F, 0.34F, 1}}; // Dark enough for rails to stand out against.
        if (source->GetName() != aiString(AI_DEFAULT_MATERIAL_NAME))
            source->Get(AI_MATKEY_COLOR_DIFFUSE, material.base);
        aiString reported;
        source->GetTexture(aiTextureType_DIFFUSE, 0, &reported);
        const QString image =
            reported.length > 0 ? QString::fromUtf8(reported.C_Str()) : webp[source->GetName().C_Str()];
        if (!known.contains(image)) {
            const QImage decoded = imageOf(scene, file.dir(), image);
            known[image] = decoded.isNull() ? 0 : materials.textures.size();
            if (!decoded.isNull())
                materials.textures.push_back(textureOf(decoded));
        }
        material.texture = known[image];
        materials.list.push_back(material);
    }
    return materials;
}

} // namespace railwright
