#include "widgets/workspace/Autosave.h"

#include "core/base/Error.h"
#include "core/io/Files.h"
#include "core/io/project/ProjectFile.h"
#include "widgets/controls/Text.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace railwright {

namespace {

QDir folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved";
}

/// The path of an autosaved copy. The copy is an ordinary project, so that it can also be opened by hand. The file at
/// `originAt` records which project was copied.
QString copyAt(const QString& stem) {
    return stem + ".railwright";
}
QString originAt(const QString& stem) {
    return stem + ".json";
}

void remove(const QString& stem) {
    QFile::remove(copyAt(stem));
    QFile::remove(originAt(stem));
}

} // namespace

std::vector<RecoveryFile> RecoveryFile::find() {
    std::vector<RecoveryFile> all;
    for (const QFileInfo& copy : folder().entryInfoList({copyAt("*")}, QDir::Files, QDir::Time)) {
        RecoveryFile unsaved;
        unsaved.m_stem = folder().filePath(copy.completeBaseName());
        unsaved.m_lock = std::make_shared<QLockFile>(unsaved.m_stem + ".lock");
        unsaved.m_lock->setStaleLockTime(0); // The lock never goes stale with age, but only when its process ends.
        if (!unsaved.m_lock->tryLock())
            continue;
        QFile file(originAt(unsaved.m_stem));
        const QJsonDocument origin =
            QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        unsaved.title = origin["title"].toString("Untitled");
        unsaved.path = origin["path"].toString();
        unsaved.version = origin["version"].toString().toLatin1();
        unsaved.time = copy.lastModified();
        all.push_back(unsaved);
    }
    return all;
}

Project RecoveryFile::project() const {
    const std::string copy = copyAt(m_stem).toStdString();
    return openProject(copy, readProjectFile(copy));
}

void RecoveryFile::discard() const {
    remove(m_stem);
}

Autosave::Autosave(Workspace& workspace, std::function<std::pair<QString, QByteArray>()> describe)
    : m_workspace(workspace), m_describe(std::move(describe)),
      m_stem(folder().filePath(QUuid::createUuid().toString(QUuid::Id128))), m_lock(m_stem + ".lock") {
    m_lock.setStaleLockTime(0);
    m_due.setSingleShot(true);
    m_due.setInterval(1000);
    connect(&m_due, &QTimer::timeout, this, &Autosave::write);
    connect(&workspace, &Workspace::changed, this, &Autosave::follow);
}

Autosave::~Autosave() {
    // An exception on its way out of the program has asked nobody whether to discard the changes.
    if (std::uncaught_exceptions() > 0 && m_workspace.state().modified)
        write();
    else
        remove(m_stem);
}

void Autosave::follow(const EditorState& before, const EditorState& after) {
    if (before.openCount != after.openCount || (before.modified && !after.modified)) {
        m_due.stop();
        remove(m_stem);
        setProblem({});
    }
    if (after.modified && (before.whole->project != after.whole->project || !before.modified) && !m_due.isActive())
        m_due.start();
}

bool Autosave::write() {
    try {
        folder().mkpath(".");
        if (!m_lock.isLocked() && !m_lock.tryLock())
            throw Error("cannot be written", {}, folder().path().toStdString());
        const auto [title, version] = m_describe();
        const EditorState& state = m_workspace.state();
        const QJsonObject origin{{"title", title}, {"path", state.path}, {"version", QString(version)}};
        writeFile(originAt(m_stem).toStdString(), QJsonDocument(origin).toJson().toStdString());
        writeFile(copyAt(m_stem).toStdString(), printProject(state.project(), {}));
        setProblem({});
    } catch (const std::exception& fault) {
        setProblem("Autosave is not working, so save soon. " + messageOf(fault));
        m_due.start();
    }
    return m_problem.isEmpty();
}

void Autosave::setProblem(const QString& problem) {
    if (std::exchange(m_problem, problem) != problem)
        Q_EMIT m_workspace.warned(problem);
}

} // namespace railwright
