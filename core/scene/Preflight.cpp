#include "core/scene/Preflight.h"

#include "core/base/Error.h"
#include "core/scene/SceneFile.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>
#include <fmt/format.h>

namespace railwright {

namespace {

constexpr qint64 mostMegabytes = 1024;

QByteArray withoutPointerChannels(QJsonObject gltf) {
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

void refuseUnreadExtensions(const QJsonDocument& gltf, const std::string& path) {
    constexpr std::array<std::array<const char*, 3>, 4> unread{{
        {"extensionsRequired", "EXT_meshopt_compression", "meshopt compression"},
        {"extensionsRequired", "KHR_meshopt_compression", "meshopt compression"},
        {"extensionsRequired", "KHR_mesh_quantization", "quantised vertices"},
        {"extensionsUsed", "EXT_mesh_gpu_instancing", "GPU instancing"},
    }};
    for (const auto& [list, extension, words] : unread)
        if (gltf[list].toArray().contains(extension))
            throw Error(
                fmt::format("it uses {} ({}), which Railwright cannot read. Export it without", words, extension), {},
                path);
}

std::size_t trianglesIn(const QJsonDocument& gltf) {
    constexpr int listOfTriangles = 4;
    const QJsonArray accessors = gltf["accessors"].toArray();
    QList<double> inMesh;
    for (const QJsonValue mesh : gltf["meshes"].toArray()) {
        double& triangles = inMesh.emplace_back();
        for (const QJsonValue part : mesh["primitives"].toArray()) {
            const double corners =
                accessors.at(part["indices"].toInt(part["attributes"]["POSITION"].toInt(-1)))["count"].toDouble();
            const int mode = part["mode"].toInt(listOfTriangles);
            triangles += mode < listOfTriangles ? 0 : corners / (mode == listOfTriangles ? 3 : 1);
        }
    }
    double triangles = 0;
    for (const QJsonValue node : gltf["nodes"].toArray())
        triangles += inMesh.value(node["mesh"].toInt(-1));
    return static_cast<std::size_t>(std::clamp(triangles, 0.0, 1e18));
}

QByteArray preflightGltf(QFile& file, bool binary, const std::string& path) {
    constexpr qsizetype glbHeader = 20;
    QByteArray header = file.read(binary ? glbHeader : 0);
    if (binary && header.size() < glbHeader)
        return {};
    QByteArray text = file.read(
        binary ? std::min<qint64>(qFromLittleEndian<quint32>(header.constData() + 12), file.size()) : file.size());
    const QJsonDocument gltf = QJsonDocument::fromJson(text);
    refuseUnreadExtensions(gltf, path);
    requireFewEnough(trianglesIn(gltf), path);
    if (!text.contains("KHR_animation_pointer"))
        return {};
    text = withoutPointerChannels(gltf.object());
    text.append(-text.size() & 3, ' ');
    const QByteArray rest = file.readAll();
    if (binary) {
        qToLittleEndian(static_cast<quint32>(glbHeader + text.size() + rest.size()), header.data() + 8);
        qToLittleEndian(static_cast<quint32>(text.size()), header.data() + 12);
    }
    return header + text + rest;
}

/// A face has two triangles fewer than corners.
QByteArray preflightObj(QFile& file, const std::string& path) {
    const std::string_view text(reinterpret_cast<const char*>(file.map(0, file.size())),
                                static_cast<std::size_t>(file.size()));
    std::size_t triangles = 0;
    for (std::size_t at = text.data() != nullptr ? text.find("\nf ") : std::string_view::npos;
         at != std::string_view::npos;) {
        const std::size_t end = std::min(text.find('\n', at + 1), text.size());
        std::size_t corners = 0;
        for (std::size_t index = at + 2; index + 1 < end; ++index)
            corners += text[index] == ' ' && text[index + 1] > ' ' ? 1 : 0;
        triangles += std::max<std::size_t>(corners, 2) - 2;
        requireFewEnough(triangles, path);
        at = text.find("\nf ", end);
    }
    return file.read(3) == "\xEF\xBB\xBF" ? file.readAll() : QByteArray();
}

} // namespace

void requireFewEnough(std::size_t triangles, const std::string& path) {
    if (triangles > mostTriangles)
        throw Error(
            fmt::format("it is over the limit of {} million triangles. Export a part of it", mostTriangles / 1'000'000),
            {}, path);
}

std::string preflight(const std::string& path) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly))
        throw Error("cannot be opened: " + file.errorString().toStdString(), {}, path);
    if (file.size() == 0)
        throw Error("the file is empty", {}, path);
    if (file.size() > mostMegabytes << 20)
        throw Error(fmt::format("is over the limit of {} MB", mostMegabytes), {}, path);
    const std::string suffix = suffixOf(path);
    if (suffix == "fbx")
        return {};
    return (suffix == "obj" ? preflightObj(file, path) : preflightGltf(file, suffix == "glb", path)).toStdString();
}

} // namespace railwright
