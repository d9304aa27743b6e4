#include "core/io/Files.h"

#include "core/base/Error.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <fmt/format.h>

#include <filesystem>
#include <utility>

namespace railwright {

std::string readFile(const std::string& path, int mostMegabytes) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly))
        throw Error("cannot be opened: " + file.errorString().toStdString(), {}, path);
    if (file.size() > qint64{mostMegabytes} << 20)
        throw Error(fmt::format("is over the limit of {} MB", mostMegabytes), {}, path);
    return file.readAll().toStdString();
}

void writeFile(const std::string& path, std::string_view bytes) {
    QSaveFile file(QString::fromStdString(path));
    // A disk that fills gives a short write or a failed flush, and commit() notices neither.
    if (!file.open(QIODevice::WriteOnly) ||
        !std::cmp_equal(file.write(bytes.data(), static_cast<qint64>(bytes.size())), bytes.size()) || !file.flush() ||
        !file.commit())
        throw Error("cannot be written: " + file.errorString().toStdString(), {}, path);
}

bool isSameFile(const std::string& path, const std::string& other) {
    std::error_code missing;
    return std::filesystem::equivalent(QString::fromStdString(path).toStdU16String(),
                                       QString::fromStdString(other).toStdU16String(), missing);
}

std::string folderOf(const std::string& path) {
    const QDir folder = QFileInfo(QString::fromStdString(path)).absoluteDir();
    return (folder.exists() ? folder.canonicalPath() : folder.path()).toStdString();
}

} // namespace railwright
