#include "core/io/level/gltf/GltfFile.h"

#include "core/io/level/Images.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>
#include <QtEndian>
#include <fmt/format.h>
#include <meshoptimizer.h>
#include <span>

namespace railwright {

namespace {

/// A part of some bytes, whose place and size a file has given.
std::string_view partOf(std::string_view bytes, double offset, double size) {
    const bool fits = offset >= 0 && size >= 0 && offset + size <= static_cast<double>(bytes.size());
    if (!fits)
        throw Error("it is damaged or cut short: some of its data lies past the end of a buffer");
    return bytes.substr(static_cast<std::size_t>(offset), static_cast<std::size_t>(size));
}

/// The JSON of a file, and the binary chunk that follows the JSON in a GLB file.
std::pair<std::string_view, std::string_view> chunksOf(std::string_view file) {
    constexpr std::size_t fileHeader = 12;
    constexpr std::size_t chunkHeader = 8;
    if (!file.starts_with("glTF"))
        return {file, {}};
    const auto chunkAt = [&](std::size_t at) {
        return at + chunkHeader <= file.size() ? file.substr(at + chunkHeader, qFromLittleEndian<quint32>(&file[at]))
                                               : std::string_view();
    };
    const std::string_view json = chunkAt(fileHeader);
    return {json, chunkAt(fileHeader + chunkHeader + json.size())};
}

QJsonObject parseGltfJson(std::string_view text) {
    // Some exporters pad the JSON with zeros, or write names that are not UTF-8.
    const QByteArray clean = QString::fromUtf8(QByteArrayView(text.substr(0, text.find('\0')))).toUtf8();
    QJsonParseError fault;
    const QJsonDocument json = QJsonDocument::fromJson(clean, &fault);
    if (fault.error != QJsonParseError::NoError)
        throw Error(fmt::format("it is damaged or cut short: {} at byte {} of its JSON",
                                fault.errorString().toStdString(), fault.offset));
    if (json["asset"]["version"].toString().startsWith("1."))
        throw Error("it is glTF 1, which Railwright cannot read. Export it as glTF 2");
    return json.object();
}

template <class Change>
void changeEach(QJsonObject& owner, const QString& list, const Change& change) {
    QJsonArray changed;
    for (const auto& item : owner.take(list).toArray()) {
        QJsonObject object = item.toObject();
        change(object);
        changed.append(object);
    }
    owner[list] = changed;
}

/// tinygltf insists on a buffer view for the indices of a mesh, which Draco does without, and on a node for each
/// animation channel, which KHR_animation_pointer does without. Such accessors are given an empty last view.
void fillInWhatExtensionsLeaveOut(QJsonObject& json) {
    QJsonArray views = json.take("bufferViews").toArray();
    changeEach(json, "accessors", [&](QJsonObject& accessor) {
        if (!accessor.contains("bufferView"))
            accessor["bufferView"] = views.size();
    });
    views.append(QJsonObject{{"buffer", -1}, {"byteLength", 0}});
    json["bufferViews"] = views;
    changeEach(json, "animations", [](QJsonObject& animation) {
        changeEach(animation, "channels", [](QJsonObject& channel) {
            QJsonObject target = channel["target"].toObject();
            target["node"] = target["node"].toInt(-1);
            channel["target"] = target;
        });
    });
}

QByteArray dataIn(const QString& uri) {
    return QByteArray::fromBase64(QStringView(uri).sliced(uri.indexOf(',') + 1).toLatin1());
}

QByteArray decompress(std::string_view source, const tinygltf::Value& how) {
    const auto text = [&](const char* key) { return how.Get(key).IsString() ? how.Get(key).Get<std::string>() : ""; };
    const std::string mode = text("mode");
    const std::string filter = text("filter");
    const auto count = static_cast<std::size_t>(std::max(indexIn(how.Get("count")), 0));
    const auto stride = static_cast<std::size_t>(std::max(indexIn(how.Get("byteStride")), 0));
    const bool fits = mode == "ATTRIBUTES" ? stride % 4 == 0 && stride > 0 && stride <= 256
                                           : (stride == 2 || stride == 4) && (mode != "TRIANGLES" || count % 3 == 0);
    if (!fits || std::cmp_greater(count * stride, mostLevelMegabytes << 20))
        throw Error("it is damaged: its meshopt compression has impossible sizes");
    QByteArray plain(static_cast<qsizetype>(count * stride), '\0');
    using Decoder = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
    Decoder decode = meshopt_decodeVertexBuffer;
    if (mode == "TRIANGLES")
        decode = meshopt_decodeIndexBuffer;
    else if (mode != "ATTRIBUTES")
        decode = meshopt_decodeIndexSequence;
    bool good =
        decode(plain.data(), count, stride, reinterpret_cast<const unsigned char*>(source.data()), source.size()) == 0;
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8))
        meshopt_decodeFilterOct(plain.data(), count, stride);
    else if (filter == "QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(plain.data(), count, stride);
    else if (filter == "EXPONENTIAL" && stride % 4 == 0)
        meshopt_decodeFilterExp(plain.data(), count, stride);
    else
        good = good && (filter.empty() || filter == "NONE");
    if (!good)
        throw Error("its meshopt compression is damaged, or newer than this build can read. Export it with "
                    "EXT_meshopt_compression, or with none");
    return plain;
}

} // namespace

GltfFile::GltfFile(const std::string& path)
    : m_bytes(readLevelBytes(path)), m_folder(QFileInfo(QString::fromStdString(path)).dir()) {
    const auto [text, binary] = chunksOf(m_bytes);
    m_binaryChunk = binary;
    QJsonObject json = parseGltfJson(text);
    m_buffers = json.take("buffers").toArray();
    m_images = json.take("images").toArray();
    fillInWhatExtensionsLeaveOut(json);
    const QByteArray document = QJsonDocument(json).toJson(QJsonDocument::Compact);
    std::string error;
    std::string warning;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&m_document, &error, &warning, document.constData(),
                                                  static_cast<unsigned>(document.size()), {}, tinygltf::NO_REQUIRE))
        throw Error("it is damaged: " + error.substr(0, error.find('\n')));
    m_document.bufferViews.pop_back();
    for (tinygltf::Accessor& accessor : m_document.accessors)
        if (accessor.bufferView == std::ssize(m_document.bufferViews))
            accessor.bufferView = -1;
}

QString GltfFile::pathOf(const QString& uri) const {
    // Some exporters do not encode their URIs, so that a name with % in it means just what it says.
    const QString decoded = m_folder.filePath(QUrl::fromPercentEncoding(uri.toUtf8()).replace('\\', '/'));
    return QFileInfo::exists(decoded) || !QFileInfo::exists(m_folder.filePath(uri)) ? decoded : m_folder.filePath(uri);
}

std::string GltfFile::filePathOf(const QJsonValue& bufferOrImage) const {
    const QString uri = bufferOrImage["uri"].toString();
    return uri.isEmpty() || uri.startsWith("data:") ? std::string() : pathOf(uri).toStdString();
}

std::vector<std::string> GltfFile::externalFiles() const {
    std::vector<std::string> paths;
    for (const QJsonArray& list : {m_buffers, m_images})
        for (const auto& item : list)
            if (std::string path = filePathOf(item); QFileInfo::exists(QString::fromStdString(path)))
                paths.push_back(std::move(path));
    return paths;
}

std::string_view GltfFile::buffer(int index) {
    if (const auto loaded = m_loadedBuffers.find(index); loaded != m_loadedBuffers.end())
        return loaded->second;
    const QString uri = m_buffers.at(index)["uri"].toString();
    if (uri.isEmpty())
        return index == 0 ? m_binaryChunk : std::string_view();
    if (uri.startsWith("data:")) {
        const QByteArray& bytes = m_decodedBytes.emplace_back(dataIn(uri));
        return m_loadedBuffers[index] = {bytes.constData(), static_cast<std::size_t>(bytes.size())};
    }
    try {
        return m_loadedBuffers[index] = m_bufferFiles.emplace_back(readLevelBytes(pathOf(uri).toStdString()));
    } catch (const Error& error) {
        throw Error(error.cause(), fmt::format("its buffer \"{}\"", QFileInfo(pathOf(uri)).fileName().toStdString()));
    }
}

std::string_view GltfFile::view(int index) {
    const tinygltf::BufferView& plain = itemAt(m_document.bufferViews, index, "buffer view");
    for (const char* extension : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
        const tinygltf::Value& how = extensionValue(plain.extensions, {extension});
        if (!how.IsObject())
            continue;
        if (!m_decompressedViews.contains(index)) {
            const std::string_view source =
                partOf(buffer(indexIn(how.Get("buffer"))), numberOr(how.Get("byteOffset"), 0),
                       numberOr(how.Get("byteLength"), 0));
            const QByteArray& bytes = m_decodedBytes.emplace_back(decompress(source, how));
            m_decompressedViews[index] = {bytes.constData(), static_cast<std::size_t>(bytes.size())};
        }
        return m_decompressedViews[index];
    }
    return partOf(buffer(plain.buffer), static_cast<double>(plain.byteOffset), static_cast<double>(plain.byteLength));
}

QByteArray GltfFile::imageBytes(int index) {
    const QJsonValue image = m_images.at(index);
    if (const QString uri = image["uri"].toString(); !uri.isEmpty())
        return uri.startsWith("data:") ? dataIn(uri) : readImageFile(pathOf(uri).toStdString());
    const std::string_view bytes =
        image["bufferView"].isDouble() ? view(image["bufferView"].toInt()) : std::string_view();
    return QByteArrayView(bytes).toByteArray();
}

std::string GltfFile::imageName(int index) const {
    const QJsonValue image = m_images.at(index);
    if (const QString uri = image["uri"].toString(); !uri.isEmpty() && !uri.startsWith("data:"))
        return QUrl::fromPercentEncoding(uri.toUtf8()).toStdString();
    return image["name"].toString(QString("image %1").arg(index)).toStdString();
}

const tinygltf::Value& extensionValue(const tinygltf::ExtensionMap& extensions,
                                      std::initializer_list<const char*> keys) {
    static const tinygltf::Value missing;
    const auto extension = extensions.find(*keys.begin());
    const tinygltf::Value* value = extension == extensions.end() ? &missing : &extension->second;
    for (const char* key : std::span(keys.begin() + 1, keys.end()))
        value = value->Has(key) ? &value->Get(key) : &missing;
    return *value;
}

double numberOr(const tinygltf::Value& value, double otherwise) {
    return value.IsNumber() ? value.GetNumberAsDouble() : otherwise;
}

double numberOr(const tinygltf::Value& array, int index, double otherwise) {
    return std::cmp_less(index, array.ArrayLen()) ? numberOr(array.Get(index), otherwise) : otherwise;
}

int indexIn(const tinygltf::Value& value) {
    const double number = numberOr(value, -1);
    return number >= 0 && number <= std::numeric_limits<int>::max() ? static_cast<int>(number) : -1;
}

} // namespace railwright
