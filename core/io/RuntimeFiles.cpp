#include "core/io/RuntimeFiles.h"

#include "core/io/Files.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace railwright {
namespace {

QByteArray contentsIfAny(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A checkout on Windows may change the line ends, which is no edit.
QString checksumOf(QByteArray text) {
    return QCryptographicHash::hash(text.replace("\r\n", "\n"), QCryptographicHash::Sha256).toHex();
}

} // namespace

std::vector<std::string> copyRuntime(const std::string& from, const std::string& to) {
    const QDir source(QString::fromStdString(from));
    const QDir target(QString::fromStdString(to));
    const QString record = target.filePath(".checksums"); // Unity and Godot pass over a name that starts with a point.
    QJsonObject checksums = QJsonDocument::fromJson(contentsIfAny(record)).object();

    std::vector<std::string> edited;
    for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString name = source.relativeFilePath(files.next());
        const QString path = target.filePath(name);
        const QByteArray ours = contentsIfAny(files.filePath());
        const QString theirs = checksumOf(contentsIfAny(path));
        if (theirs != checksumOf(ours)) {
            if (QFileInfo::exists(path) && theirs != checksums.value(name).toString()) {
                edited.push_back(name.toStdString());
                continue;
            }
            target.mkpath(QFileInfo(path).absolutePath());
            writeFile(path.toStdString(), ours.toStdString());
        }
        checksums[name] = checksumOf(ours);
    }
    if (const QByteArray text = QJsonDocument(checksums).toJson(); text != contentsIfAny(record))
        writeFile(record.toStdString(), text.toStdString());
    std::ranges::sort(edited);
    return edited;
}

} // namespace railwright
