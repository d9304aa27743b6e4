#pragma once

#include "core/base/Error.h"
#include "core/io/level/InputFile.h"

#include <QDir>
#include <QJsonArray>
#include <list>
#include <map>
#include <tiny_gltf.h>

namespace railwright {

/// A glTF or GLB file. tinygltf reads the document. The buffers and images that it refers to are found here, because
/// tinygltf refuses a file whose buffers are compressed, and would copy every buffer and decode every image at full
/// size.
///
/// Every function throws an Error that gives the cause if the file is damaged.
class GltfFile {
public:
    explicit GltfFile(const std::string& path);
    GltfFile(const GltfFile&) = delete;
    GltfFile& operator=(const GltfFile&) = delete;

    [[nodiscard]] const tinygltf::Model& document() const { return m_document; }

    /// The bytes of a buffer view, decompressed if meshopt has compressed them.
    [[nodiscard]] std::string_view view(int index);

    [[nodiscard]] std::size_t imageCount() const { return static_cast<std::size_t>(m_images.size()); }
    /// An image's encoded bytes, or nothing if its file is missing.
    [[nodiscard]] QByteArray imageBytes(int index);
    /// What to call an image in a message.
    [[nodiscard]] std::string imageName(int index) const;
    /// The path of an image's file, or an empty string if the image is embedded.
    [[nodiscard]] std::string imagePath(int index) const { return filePathOf(m_images.at(index)); }

    /// The path of each file that holds one of the document's buffers or images.
    [[nodiscard]] std::vector<std::string> externalFiles() const;

private:
    [[nodiscard]] std::string filePathOf(const QJsonValue& bufferOrImage) const;
    [[nodiscard]] std::string_view buffer(int index);
    [[nodiscard]] QString pathOf(const QString& uri) const;

    std::string m_bytes;
    QDir m_folder;
    std::string_view m_binaryChunk;
    tinygltf::Model m_document;
    QJsonArray m_buffers;
    QJsonArray m_images;
    std::map<int, std::string_view> m_loadedBuffers;
    std::map<int, std::string_view> m_decompressedViews;
    std::list<std::string> m_bufferFiles;
    std::list<QByteArray> m_decodedBytes;
};

/// The item of one of the document's lists that an index in the file refers to. `what` names the item's kind.
template <class Item>
[[nodiscard]] const Item& itemAt(const std::vector<Item>& list, int index, const char* what) {
    if (index < 0 || static_cast<std::size_t>(index) >= list.size())
        throw Error(std::string("it is damaged: it refers to ") + what + ' ' + std::to_string(index) +
                    ", which it lacks");
    return list[static_cast<std::size_t>(index)];
}

/// The value at the end of a chain of keys, of which the first names an extension. It is null if any key is missing.
[[nodiscard]] const tinygltf::Value& extensionValue(const tinygltf::ExtensionMap& extensions,
                                                    std::initializer_list<const char*> keys);

[[nodiscard]] double numberOr(const tinygltf::Value& value, double otherwise);
/// An item of an array of numbers.
[[nodiscard]] double numberOr(const tinygltf::Value& array, int index, double otherwise);
/// A value as an index into one of the document's lists, or -1 if the value is no index.
[[nodiscard]] int indexIn(const tinygltf::Value& value);

} // namespace railwright
