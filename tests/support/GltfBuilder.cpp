#include "tests/support/GltfBuilder.h"

#include "core/base/Words.h"

#include <QBuffer>

namespace railwright::test {

namespace {

std::string addObject(std::vector<std::string>& list, const std::string& fields) {
    list.push_back('{' + fields + '}');
    return std::to_string(list.size() - 1);
}

} // namespace

std::string GltfBuilder::view(const QByteArray& bytes, const std::string& more) {
    const std::string place = "'buffer': 0, 'byteOffset': " + std::to_string(m_buffer.size()) +
                              ", 'byteLength': " + std::to_string(bytes.size());
    m_buffer += bytes + QByteArray((4 - bytes.size() % 4) % 4, '\0');
    return addObject(m_views, place + more);
}

std::string GltfBuilder::accessor(const std::string& fields) {
    return addObject(m_accessors, fields);
}

std::string GltfBuilder::floats(const std::vector<float>& values, const std::string& type) {
    const std::map<std::string, std::size_t> widths{{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    return accessor("'componentType': 5126, 'type': '" + type + "', 'count': " +
                    std::to_string(values.size() / widths.at(type)) + ", 'bufferView': " + view(rawBytesOf(values)));
}

std::string GltfBuilder::texture(const QImage& image) {
    QBuffer png;
    image.save(&png, "png");
    return addObject(m_textures,
                     "'source': " + addObject(m_images, "'mimeType': 'image/png', 'bufferView': " + view(png.data())));
}

std::string GltfBuilder::square(const std::string& moreAttributes) {
    const std::string positions = floats({-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0}, "VEC3");
    return "'mode': 5, 'attributes': {'POSITION': " + positions +
           ", 'TEXCOORD_0': " + floats({0, 1, 1, 1, 0, 0, 1, 0}, "VEC2") + moreAttributes + '}';
}

std::string GltfBuilder::write(const std::string& fields) {
    std::string text = "{'asset': {'version': '2.0'}, 'buffers': [{'uri': 'level%20data.bin', 'byteLength': " +
                       std::to_string(m_buffer.size()) + "}], 'bufferViews': [" + joined(m_views, ",") +
                       "], 'accessors': [" + joined(m_accessors, ",") + "], ";
    if (!m_images.empty())
        text += "'images': [" + joined(m_images, ",") + "], 'textures': [" + joined(m_textures, ",") + "], ";
    text += fields + '}';
    std::ranges::replace(text, '\'', '"');
    test::write(m_folder.filePath("level data.bin"), m_buffer.toStdString());
    test::write(m_folder.filePath("level.gltf"), text);
    return m_folder.filePath("level.gltf").toStdString();
}

Program GltfBuilder::program(const std::string& fields, const std::string& levelFields,
                             const std::string& projectFields) {
    const Project project =
        projectOf("'levels': [{'path': '" + write(fields) + "'" + levelFields + "}]" + projectFields);
    return compile(project, readLevels(project));
}

} // namespace railwright::test
