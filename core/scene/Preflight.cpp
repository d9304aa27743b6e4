#include "core/scene/Preflight.h"

#include "core/base/Error.h"
#include "core/scene/Hierarchy.h"
#include "core/scene/SceneFile.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>
#include <fmt/format.h>
#include <span>

namespace railwright {

namespace {

constexpr qint64 mostMegabytes = 1024;

/// assimp 5.2 takes a KHR_animation_pointer channel for the movement of some other node.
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

std::size_t depthOfNodes(const QJsonDocument& gltf, const std::string& path) {
    const QJsonArray nodes = gltf["nodes"].toArray();
    std::vector<ParentLink> links;
    for (qsizetype parent = 0; parent < nodes.size(); ++parent)
        for (const QJsonValue child : nodes[parent]["children"].toArray())
            links.push_back({child.toInteger(), parent});
    return depthOfHierarchy(links, path);
}

Preflight preflightGltf(QFile& file, bool binary, const std::string& path) {
    constexpr qsizetype glbHeader = 20;
    QByteArray header = file.read(binary ? glbHeader : 0);
    if (binary && header.size() < glbHeader)
        return {};
    QByteArray text = file.read(
        binary ? std::min<qint64>(qFromLittleEndian<quint32>(header.constData() + 12), file.size()) : file.size());
    // Some exporters pad it with zeros, or write names that are not UTF-8. assimp takes both.
    text = QString::fromUtf8(text.constData()).toUtf8();
    QJsonParseError fault;
    const QJsonDocument gltf = QJsonDocument::fromJson(text, &fault);
    // assimp's parser is more forgiving than Qt's, and would go on to whatever lies past the fault unchecked.
    if (fault.error != QJsonParseError::NoError)
        throw Error(fmt::format("it is damaged or cut short: {} at byte {} of its JSON",
                                fault.errorString().toStdString(), fault.offset),
                    {}, path);
    refuseUnreadExtensions(gltf, path);
    requireFewEnough(trianglesIn(gltf), path);
    const std::size_t depth = depthOfNodes(gltf, path);
    if (!text.contains("KHR_animation_pointer"))
        return {{}, depth};
    text = withoutPointerChannels(gltf.object());
    text.append(-text.size() & 3, ' ');
    const QByteArray rest = file.readAll();
    if (binary) {
        qToLittleEndian(static_cast<quint32>(glbHeader + text.size() + rest.size()), header.data() + 8);
        qToLittleEndian(static_cast<quint32>(text.size()), header.data() + 12);
    }
    return {header + text + rest, depth};
}

/// The file's bytes. Changing them changes nothing on the disk.
std::span<char> mapped(QFile& file, const std::string& path) {
    auto* bytes = reinterpret_cast<char*>(file.map(0, file.size(), QFile::MapPrivateOption));
    if (bytes == nullptr)
        throw Error("cannot be read: " + file.errorString().toStdString(), {}, path);
    return {bytes, static_cast<std::size_t>(file.size())};
}

/// assimp loses an OBJ's first line to a byte-order mark. It also compares each object's name with every earlier one,
/// which it does not do for groups, and both give the same nodes. So it is given the objects as groups.
Preflight preflightObj(std::span<char> bytes, const std::string& path) {
    if (std::string_view(bytes.data(), bytes.size()).starts_with("\xEF\xBB\xBF"))
        bytes = bytes.subspan(3);
    const std::string_view text(bytes.data(), bytes.size());
    std::size_t triangles = 0;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        const std::string_view line = text.substr(start, end - start);
        if (line.size() < 2 || (line[1] != ' ' && line[1] != '\t'))
            continue;
        if (line[0] == 'o')
            bytes[start] = 'g';
        if (line[0] != 'f')
            continue;
        std::size_t corners = 0;
        for (std::size_t index = 1; index + 1 < line.size(); ++index)
            corners += line[index] <= ' ' && line[index + 1] > ' ' ? 1 : 0;
        triangles += std::max<std::size_t>(corners, 2) - 2;
        requireFewEnough(triangles, path);
    }
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is given.
    return {QByteArray::fromRawData(text.data(), std::ssize(text))};
}

} // namespace

void requireFewEnough(std::size_t triangles, const std::string& path) {
    if (triangles > mostTriangles)
        throw Error(
            fmt::format("it is over the limit of {} million triangles. Export a part of it", mostTriangles / 1'000'000),
            {}, path);
}

Preflight preflight(QFile& file) {
    const std::string path = file.fileName().toStdString();
    if (!file.open(QIODevice::ReadOnly))
        throw Error("cannot be opened: " + file.errorString().toStdString(), {}, path);
    if (file.size() == 0)
        throw Error("the file is empty", {}, path);
    if (file.size() > mostMegabytes << 20)
        throw Error(fmt::format("is over the limit of {} MB", mostMegabytes), {}, path);
    const std::string suffix = suffixOf(path);
    if (suffix == "fbx") {
        const std::span<char> bytes = mapped(file, path);
        const std::size_t depth = depthOfFbx({bytes.data(), bytes.size()}, path);
        file.close();
        return {{}, depth};
    }
    return suffix == "obj" ? preflightObj(mapped(file, path), path) : preflightGltf(file, suffix == "glb", path);
}

} // namespace railwright
