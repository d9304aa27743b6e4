#include "core/io/export/RuntimeFiles.h"

#include "core/base/Error.h"
#include "core/io/Files.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <array>

namespace railwright {
namespace {

/// Unity and Godot keep the id by which scenes refer to a file in a companion, whose name adds one of these endings.
/// A companion is the engine's to change, so it has no checksum, is never replaced, and is removed with its file.
constexpr std::array companionEndings{".meta", ".uid"};

bool isCompanion(const QString& name) {
    return std::ranges::any_of(companionEndings, [&](const char* ending) { return name.endsWith(ending); });
}

void removeCompanionsOf(const QString& path) {
    for (const char* ending : companionEndings)
        QFile::remove(path + ending);
}

QByteArray contentsIfAny(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Returns a checksum that ignores the style of line ending. A checkout on Windows may change the line endings, which
/// does not count as an edit.
QString checksumOf(QByteArray text) {
    return QCryptographicHash::hash(text.replace("\r\n", "\n"), QCryptographicHash::Sha256).toHex();
}

/// A runtime's folder in a game, with the checksums of the files that were written there.
class RuntimeFolder {
public:
    enum class Match : std::uint8_t { Missing, Same, Outdated, Edited };

    explicit RuntimeFolder(const std::string& path)
        : m_folder(QString::fromStdString(path)),
          m_checksums(QJsonDocument::fromJson(contentsIfAny(recordPath())).object()) {}

    [[nodiscard]] QStringList recordedNames() const { return m_checksums.keys(); }

    /// Says how the file of that name compares with the runtime's `contents` for it.
    [[nodiscard]] Match match(const QString& name, const std::string& contents) const {
        const QFileInfo file(m_folder.filePath(name));
        if (!file.exists() && !file.isSymLink())
            return Match::Missing;
        if (isCompanion(name))
            return Match::Same;
        const QString found = checksumOf(contentsIfAny(file.filePath()));
        if (found == checksumOf(QByteArray::fromStdString(contents)))
            return Match::Same;
        return found == m_checksums.value(name).toString() ? Match::Outdated : Match::Edited;
    }

    /// Writes a file and records it. Returns false, and does neither, if the file has been edited.
    bool put(const QString& name, const std::string& contents) {
        const Match found = match(name, contents);
        if (found == Match::Edited)
            return false;
        if (found != Match::Same) {
            const QFileInfo file(m_folder.filePath(name));
            m_folder.mkpath(file.absolutePath());
            writeFile(file.filePath().toStdString(), contents);
        }
        if (isCompanion(name))
            m_checksums.remove(name);
        else
            m_checksums[name] = checksumOf(QByteArray::fromStdString(contents));
        return true;
    }

    /// Removes a recorded file and forgets it. Returns false, and does neither, if the file has been edited.
    bool retire(const QString& name) {
        if (!isCompanion(name) && holds(name)) {
            QFile file(m_folder.filePath(name));
            if (checksumOf(contentsIfAny(file.fileName())) != m_checksums.value(name).toString())
                return false;
            if (!file.remove())
                throw Error("is no longer part of the runtime, but cannot be removed: " +
                                file.errorString().toStdString(),
                            {}, file.fileName().toStdString());
            removeCompanionsOf(file.fileName());
            m_removed.push_back(name);
        }
        m_checksums.remove(name);
        return true;
    }

    /// Removes the folders that `retire` has left empty, and saves the checksums.
    void finish() const {
        for (const QString& name : m_removed)
            for (QString above = name.section('/', 0, -2); !above.isEmpty() && m_folder.rmdir(above);
                 above = above.section('/', 0, -2))
                removeCompanionsOf(m_folder.filePath(above));
        if (const QByteArray text = QJsonDocument(m_checksums).toJson(); text != contentsIfAny(recordPath()))
            writeFile(recordPath().toStdString(), text.toStdString());
    }

private:
    /// Unity and Godot ignore a file whose name starts with a dot.
    [[nodiscard]] QString recordPath() const { return m_folder.filePath(".checksums"); }

    /// Whether a name leads straight to a file in the folder. The record can be damaged, so a name in it may instead
    /// be absolute, climb with "..", or pass through a link.
    [[nodiscard]] bool holds(const QString& name) const {
        const QFileInfo file(m_folder.filePath(name));
        return file.isFile() && file.canonicalFilePath() == m_folder.canonicalPath() + '/' + name;
    }

    QDir m_folder;
    QJsonObject m_checksums;
    QStringList m_removed;
};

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

KeptFiles updateRuntime(const std::string& folder, const RuntimeFiles& files,
                        const std::function<bool(const std::string&)>& isAnotherRuntimes) {
    RuntimeFolder target(folder);
    KeptFiles kept;
    // With no checksums, none of an older runtime could be replaced, and new files beside it would only break it.
    // A README breaks nothing.
    if (target.recordedNames().isEmpty())
        for (const auto& [name, contents] : files)
            if (name != "README.md" &&
                target.match(QString::fromStdString(name), contents) == RuntimeFolder::Match::Edited)
                kept.unknown.push_back(name);
    if (!kept.unknown.empty())
        return kept;

    // Removing comes first, because on some disks a name that has only changed its letter case is the same file.
    for (const QString& recorded : target.recordedNames())
        if (const std::string name = recorded.toStdString();
            !files.contains(name) && !isAnotherRuntimes(name) && !target.retire(recorded))
            kept.retired.push_back(name);
    for (const auto& [name, contents] : files)
        if (!target.put(QString::fromStdString(name), contents))
            kept.edited.push_back(name);
    target.finish();
    return kept;
}

} // namespace railwright
