#include "core/io/Files.h"

#include "core/base/Error.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace railwright {

void requireReplaceable(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    if (file.exists() && !file.isFile())
        throw Error(file.isDir()
                        ? "cannot be written: it is a folder"
                        : "cannot be written: it is a pipe or a device, which this would replace. Choose a file",
                    {}, path);
}

void writeFile(const std::string& path, std::string_view bytes) {
    streamToFile(path, [&](const Output& output) { output(bytes); });
}

void streamToFile(const std::string& path, const std::function<void(const Output&)>& produce) {
    requireReplaceable(path);
    QSaveFile file(QString::fromStdString(path));
    const auto require = [&](bool good) {
        if (!good)
            throw Error("cannot be written: " + file.errorString().toStdString(), {}, path);
    };
    require(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    produce([&](std::string_view bytes) {
        // When the disk fills, one write is cut short with no error. Only the next write reports the cause.
        while (!bytes.empty()) {
            // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is given.
            const qint64 written = file.write(bytes.data(), std::ssize(bytes));
            require(written > 0);
            bytes.remove_prefix(static_cast<std::size_t>(written));
        }
    });
    require(file.commit());
}

std::string streamToString(const std::function<void(const Output&)>& produce) {
    std::string text;
    produce([&](std::string_view bytes) { text += bytes; });
    return text;
}

void moveFile(const std::string& from, const std::string& to) {
    requireReplaceable(to);
    std::error_code error;
    std::filesystem::rename(QString::fromStdString(from).toStdU16String(), QString::fromStdString(to).toStdU16String(),
                            error);
    if (error)
        throw Error("cannot be written: " + error.message(), {}, to);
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

std::string wholePathOf(const std::string& path) {
    return folderOf(path) + '/' + QFileInfo(QString::fromStdString(path)).fileName().toStdString();
}

} // namespace railwright
