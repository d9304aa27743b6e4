#include "core/io/level/MappedFile.h"

#include "core/base/Error.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace railwright {

MappedFile::MappedFile(const std::string& path) : m_file(QString::fromStdString(path)) {
    if (!QFileInfo(m_file).isFile())
        throw Error("the file is missing", {}, path);
    if (!m_file.open(QIODevice::ReadOnly))
        throw Error("cannot be opened: " + m_file.errorString().toStdString(), {}, path);
    if (m_file.size() == 0)
        throw Error("the file is empty", {}, path);
    if (m_file.size() > mostMegabytes << 20)
        throw Error(fmt::format("is over the limit of {} MB", mostMegabytes), {}, path);
    auto* first = reinterpret_cast<char*>(m_file.map(0, m_file.size(), QFile::MapPrivateOption));
    if (first == nullptr)
        throw Error("cannot be read: " + m_file.errorString().toStdString(), {}, path);
    m_bytes = {first, static_cast<std::size_t>(m_file.size())};
}

std::string suffixOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).suffix().toLower().toStdString();
}

} // namespace railwright
