#include "core/io/level/InputFile.h"

#include "core/base/Error.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <fmt/format.h>

namespace railwright {

namespace {

/// The size of an open file, and the time at which it was last written.
std::pair<qint64, QDateTime> versionOf(const QFile& file) {
    return {file.size(), file.fileTime(QFileDevice::FileModificationTime)};
}

} // namespace

std::string letterCaseHint(const std::string& path) {
    QStringList missing;
    QFileInfo found(QFileInfo(QString::fromStdString(path)).absoluteFilePath());
    for (; !found.exists() && found.path() != found.filePath(); found.setFile(found.path()))
        missing.prepend(found.fileName());
    QStringList spelling;
    for (const QString& name : missing) {
        const QDir folder(found.filePath());
        const QStringList entries = folder.entryList(QDir::AllEntries | QDir::Hidden);
        const Qt::CaseSensitivity sensitivity = entries.contains(name) ? Qt::CaseSensitive : Qt::CaseInsensitive;
        const auto other =
            std::ranges::find_if(entries, [&](const QString& entry) { return entry.compare(name, sensitivity) == 0; });
        if (other == entries.end())
            return {};
        spelling.append(*other);
        found.setFile(folder, *other);
    }
    return spelling == missing
               ? std::string()
               : fmt::format(". There is \"{}\", which differs only in letter case", spelling.join('/').toStdString());
}

std::string whyNoFileAt(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    if (!file.exists())
        return "the file is missing" + letterCaseHint(path);
    return file.isDir() ? "it is a folder, not a file" : "it is a pipe or a device, not a file";
}

void requireFile(const std::string& path) {
    if (!QFileInfo(QString::fromStdString(path)).isFile())
        throw Error(whyNoFileAt(path), {}, path);
}

std::string readFile(const std::string& path, int mostMegabytes) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.exists() ? "cannot be opened: " + file.errorString().toStdString() : whyNoFileAt(path), {},
                    path);
    if (file.isSequential())
        return file.readAll().toStdString();
    const auto version = versionOf(file);
    if (version.first > qint64{mostMegabytes} << 20)
        throw Error(fmt::format("is over the limit of {} MB", mostMegabytes), {}, path);
    // The bytes are copied. Touching a mapped file after another program has shortened it would kill the process.
    std::string bytes(static_cast<std::size_t>(version.first), '\0');
    const qint64 count = file.read(bytes.data(), version.first);
    if (count < 0)
        throw Error("cannot be read: " + file.errorString().toStdString(), {}, path);
    if (count != version.first || versionOf(file) != version)
        throw Error("it changed while it was being read. Try again once it has been saved", {}, path);
    return bytes;
}

std::string readLevelBytes(const std::string& path) {
    requireFile(path);
    std::string bytes = readFile(path, mostLevelMegabytes);
    if (bytes.empty())
        throw Error("the file is empty", {}, path);
    return bytes;
}

std::string suffixOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).suffix().toLower().toStdString();
}

} // namespace railwright
