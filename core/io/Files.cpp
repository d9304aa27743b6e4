#include "core/io/Files.h"

#include "core/base/Error.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <fmt/format.h>

#include <filesystem>

namespace railwright {

std::string readFile(const std::string& path, int mostMegabytes) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly))
        throw Error("cannot be opened: " + file.errorString().toStdString(), {}, path);
    if (file.size() > qint64{mostMegabytes} << 20)
        throw Error(fmt::format("is over the limit of {} MB", mostMegabytes), {}, path);
    return file.readAll().toStdString();
}

void requireReplaceable(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    if (file.exists() && !file.isFile())
        throw Error(file.isDir()
                        ? "cannot be written: it is a folder"
                        : "cannot be written: it is a pipe or a device, which this would replace. Choose a file",
                    {}, path);
}

void writeFile(const std::string& path, std::string_view bytes) {
    requireReplaceable(path);
    QSaveFile file(QString::fromStdString(path));
    bool good = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    // A disk that fills cuts one write short with no error. It is the next write that says why.
    while (good && !bytes.empty()) {
        // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is given.
        const qint64 written = file.write(bytes.data(), std::ssize(bytes));
        good = written > 0;
        bytes.remove_prefix(good ? static_cast<std::size_t>(written) : 0);
    }
    if (!good || !file.commit())
        throw Error("cannot be written: " + file.errorString().toStdString(), {}, path);
}

bool isFile(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).isFile();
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
