#include "core/scene/SceneFile.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace railwright {

namespace {

/// From an FBX file's own unit and axes, which assimp reports but does not apply.
Eigen::Affine3d fbxSpace(const aiScene& scene) {
    const auto number = [&](const std::string& key, auto otherwise) {
        if (scene.mMetaData != nullptr)
            scene.mMetaData->Get(key, otherwise);
        return otherwise;
    };
    Eigen::Matrix3d axes = Eigen::Matrix3d::Zero();
    int row = 0;
    for (const std::string axis : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        axes(row, std::clamp(number(axis, row), 0, 2)) = number(axis + "Sign", 1) < 0 ? -1 : 1;
        ++row;
    }
    const double centimetresInUnit = number("UnitScaleFactor", 1.0F);
    return Eigen::Affine3d(axes * centimetresInUnit / 100);
}

QByteArray withoutPointerChannels(const QByteArray& text) {
    QJsonObject gltf = QJsonDocument::fromJson(text).object();
    QJsonArray kept;
    for (const auto& item : gltf.take("animations").toArray()) {
        QJsonObject animation = item.toObject();
        QJsonArray channels;
        for (const auto& channel : animation.take("channels").toArray())
            if (channel.toObject().value("target").toObject().contains("node"))
                channels.append(channel);
        animation["channels"] = channels;
        if (!channels.isEmpty())
            kept.append(animation);
    }
    gltf["animations"] = kept;
    return QJsonDocument(gltf).toJson(QJsonDocument::Compact);
}

/// assimp 5.2 takes a KHR_animation_pointer channel for the movement of some other node, and reads past its data.
/// It also loses an OBJ's first line to a byte-order mark. This gives the file without either, or nothing if it has
/// neither.
QByteArray madeSafe(const std::string& path) {
    constexpr qsizetype glbHeader = 20;
    const bool binary = suffixOf(path) == "glb";
    QFile file(QString::fromStdString(path));
    if (suffixOf(path) == "fbx" || !file.open(QIODevice::ReadOnly) || file.size() < glbHeader)
        return {};
    if (suffixOf(path) == "obj")
        return file.read(3) == "\xEF\xBB\xBF" ? file.readAll() : QByteArray();
    QByteArray header = file.read(binary ? glbHeader : 0);
    QByteArray text = file.read(
        binary ? std::min<qint64>(qFromLittleEndian<quint32>(header.constData() + 12), file.size()) : file.size());
    if (!text.contains("KHR_animation_pointer"))
        return {};
    text = withoutPointerChannels(text);
    text.append(-text.size() & 3, ' ');
    const QByteArray rest = file.readAll();
    if (binary) {
        qToLittleEndian(static_cast<quint32>(glbHeader + text.size() + rest.size()), header.data() + 8);
        qToLittleEndian(static_cast<quint32>(text.size()), header.data() + 12);
    }
    return header + text + rest;
}

/// The disk, but with other bytes for one file.
class Substitute : public Assimp::DefaultIOSystem {
public:
    Substitute(std::string path, QByteArray bytes) : m_path(std::move(path)), m_bytes(std::move(bytes)) {}

    Assimp::IOStream* Open(const char* path, const char* mode) override {
        if (path != m_path)
            return DefaultIOSystem::Open(path, mode);
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(m_bytes.constData()),
                                          static_cast<std::size_t>(m_bytes.size()));
    }

private:
    std::string m_path;
    QByteArray m_bytes;
};

} // namespace

const aiScene* readScene(Assimp::Importer& importer, const std::string& path, unsigned flags) {
    if (QByteArray bytes = madeSafe(path); !bytes.isEmpty())
        importer.SetIOHandler(new Substitute(path, std::move(bytes)));
    const aiScene* scene = importer.ReadFile(path, flags);
    return scene != nullptr && scene->mRootNode != nullptr ? scene : nullptr;
}

Eigen::Affine3d transformOf(const aiNode& node) {
    const Eigen::Map<const Eigen::Matrix<float, 4, 4, Eigen::RowMajor>> matrix(&node.mTransformation.a1);
    return Eigen::Affine3d(matrix.cast<double>());
}

Eigen::Affine3d rootTransformOf(const aiScene& scene, const std::string& path) {
    return suffixOf(path) == "fbx" ? fbxSpace(scene) : transformOf(*scene.mRootNode);
}

std::string suffixOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).suffix().toLower().toStdString();
}

} // namespace railwright
