#pragma once

#include "tests/support/Support.h"

#include <QImage>
#include <QTemporaryDir>

namespace railwright::test {

/// Writes small glTF files for tests. The builder keeps the binary data and its accessors, and the test gives the rest
/// as JSON, in which single quotes become double. Indices are returned as text, ready to go into that JSON.
class GltfBuilder {
public:
    /// Adds a buffer view of these bytes, with any `more` fields.
    std::string view(const QByteArray& bytes, const std::string& more = {});
    /// Adds an accessor with these fields.
    std::string accessor(const std::string& fields);
    /// Adds an accessor of floats. `type` is glTF's, such as VEC3.
    std::string floats(const std::vector<float>& values, const std::string& type);
    /// Adds an image and a texture that shows it.
    std::string texture(const QImage& image);
    /// The fields of a primitive that is a square of 2 m about the origin, which faces +Z and shows a whole texture
    /// upright.
    std::string square(const std::string& moreAttributes = {});

    /// Writes "level.gltf" with these fields, and its buffer as "level data.bin". Returns the path of the first.
    std::string write(const std::string& fields);
    /// Writes the file, and compiles a project that has it as a level, with any further fields of the level and the
    /// project.
    Program program(const std::string& fields, const std::string& levelFields = {},
                    const std::string& projectFields = {});

    [[nodiscard]] qsizetype bufferSize() const { return m_buffer.size(); }

private:
    QTemporaryDir m_folder;
    QByteArray m_buffer;
    std::vector<std::string> m_views;
    std::vector<std::string> m_accessors;
    std::vector<std::string> m_images;
    std::vector<std::string> m_textures;
};

template <class T>
[[nodiscard]] QByteArray rawBytesOf(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size() * sizeof(T))};
}

} // namespace railwright::test
