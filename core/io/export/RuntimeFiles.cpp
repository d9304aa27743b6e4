#include "core/io/export/RuntimeFiles.h"

#include "core/io/Files.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>

namespace railwright {
namespace {

QByteArray contentsIfAny(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Returns a checksum that ignores the style of line ending. A checkout on Windows may change the line endings, which
/// does not count as an edit.
QString checksumOf(QByteArray text) {
    return QCryptographicHash::hash(text.replace("\r\n", "\n"), QCryptographicHash::Sha256).toHex();
}

} // namespace

RuntimeFiles readRuntime(const std::string& folder) {
    const QDir source(QDir(QString::fromStdString(folder)).absolutePath());
    RuntimeFiles files;
    for (QDirIterator each(source.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next();
        files[source.relativeFilePath(path).toStdString()] = contentsIfAny(path).toStdString();
    }
    return files;
}

std::vector<std::string> copyRuntime(const std::string& from, const std::string& to,
                                     const std::function<void(RuntimeFiles&)>& adjust) {
    const QDir source(QString::fromStdString(from));
    const QDir target(QString::fromStdString(to));
    const QString record = target.filePath(".checksums"); // Unity and Godot ignore a file whose name starts with a dot.
    QJsonObject checksums = QJsonDocument::fromJson(contentsIfAny(record)).object();

    // The first release kept no checksums beside its copies, so its files are listed next to the runtimes' folders.
    const QByteArray released = contentsIfAny(QDir::cleanPath(source.filePath("../released.sha256")));
    RuntimeFiles files = readRuntime(from);
    if (adjust)
        adjust(files);
    std::vector<std::string> edited;
    for (const auto& [relative, contents] : files) {
        const QString name = QString::fromStdString(relative);
        const QString path = target.filePath(name);
        const QByteArray ours = QByteArray::fromStdString(contents);
        const QString theirs = checksumOf(contentsIfAny(path));
        if (theirs != checksumOf(ours)) {
            const bool unedited = theirs == checksums.value(name).toString() ||
                                  released.contains((theirs + "  " + source.dirName() + '/' + name).toUtf8());
            if (QFileInfo::exists(path) && !unedited) {
                edited.push_back(relative);
                continue;
            }
            target.mkpath(QFileInfo(path).absolutePath());
            writeFile(path.toStdString(), contents);
        }
        checksums[name] = checksumOf(ours);
    }
    if (const QByteArray text = QJsonDocument(checksums).toJson(); text != contentsIfAny(record))
        writeFile(record.toStdString(), text.toStdString());
    return edited;
}

} // namespace railwright
