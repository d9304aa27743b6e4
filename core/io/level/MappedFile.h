#pragma once

#include <QFile>
#include <span>
#include <string>
#include <string_view>

namespace railwright {

/// A level's file or one of its buffers, mapped into memory. Changing the bytes changes nothing on the disk.
class MappedFile {
public:
    static constexpr qint64 mostMegabytes = 1024;

    /// Throws an Error that names the file if it cannot be read, is empty, or is too large.
    explicit MappedFile(const std::string& path);

    [[nodiscard]] std::span<char> bytes() const { return m_bytes; }
    [[nodiscard]] std::string_view text() const { return {m_bytes.data(), m_bytes.size()}; }

private:
    QFile m_file;
    std::span<char> m_bytes;
};

/// Returns a path's file extension, in lower case and without the dot.
[[nodiscard]] std::string suffixOf(const std::string& path);

} // namespace railwright
