#include "widgets/workspace/ProjectFiles.h"

#include "core/base/Error.h"
#include "core/document/Edits.h"
#include "core/io/Files.h"
#include "core/io/ProjectFile.h"
#include "widgets/controls/Questions.h"
#include "widgets/workspace/FileFilters.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QSettings>

namespace railwright {

namespace {

void remember(const QString& path) {
    constexpr qsizetype mostRecent = 10;
    QStringList paths = ProjectFiles::recent();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("recent", paths.mid(0, mostRecent));
}

Level levelAt(const QString& path) {
    Level level;
    level.path = folderOf(path.toStdString()) + '/' + QFileInfo(path).fileName().toStdString();
    return level;
}

QByteArray versionOf(const std::string& text) {
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
}

/// Empty for a file that is gone, and like no other for one that cannot be read.
QByteArray versionOnDisk(const QString& path) {
    try {
        return QFileInfo::exists(path) ? versionOf(readProjectFile(path.toStdString())) : QByteArray();
    } catch (const Error&) {
        return "unreadable";
    }
}

} // namespace

ProjectFiles::ProjectFiles(Workspace& workspace, QWidget* window)
    : m_workspace(workspace), m_window(window),
      m_autosave(workspace, [this] { return std::pair(title(), m_version); }) {
    QObject::connect(&m_watch, &FileWatch::stirred, [this] { m_workspace.afterDrag([this] { followDisk(); }); });
}

void ProjectFiles::noteVersion(const QByteArray& version) {
    m_version = m_seen = version;
    if (const QString path = m_workspace.state().path; !path.isEmpty())
        m_watch.watch(path);
}

void ProjectFiles::followDisk() {
    const QString path = m_workspace.state().path;
    if (path.isEmpty())
        return;
    m_watch.watch(path);
    const QByteArray version = versionOnDisk(path);
    if (std::exchange(m_seen, version) == version || version == m_version)
        return;
    const bool busy = m_workspace.state().driving() || QApplication::activeModalWidget() != nullptr;
    if (!version.isEmpty() && !m_workspace.state().modified && !busy) {
        reload();
        return;
    }
    m_workspace.markUnsaved();
    Q_EMIT m_workspace.failed(path + (version.isEmpty() ? " is gone from the disk. Save to put it back."
                                                        : " has changed on disk, and you have changes here. File > "
                                                          "Reload takes the one on disk, and Save will ask."));
}

void ProjectFiles::reload() {
    const QString path = m_workspace.state().path;
    m_workspace.attempt([&] {
        const std::string text = readProjectFile(path.toStdString());
        const Project project = openProject(path.toStdString(), text);
        m_workspace.setRun(nullptr);
        m_workspace.apply([&] { return Edit{"Reload from disk", project}; });
        m_workspace.markSaved(path);
        noteVersion(versionOf(text));
        Q_EMIT m_workspace.informed("Reloaded " + path + ". Undo takes that back.");
    });
}

void ProjectFiles::offerRecovery() {
    for (const Unsaved& unsaved : Unsaved::find()) {
        const bool outdated = !unsaved.path.isEmpty() && versionOnDisk(unsaved.path) != unsaved.version;
        const int answer = ask(m_window, "Recover",
                               "Railwright stopped with unsaved changes to “" + unsaved.title + "”, from " +
                                   QLocale().toString(unsaved.time, QLocale::ShortFormat) + '.' +
                                   (outdated ? " Its file has changed since." : "") +
                                   "\n\nRecovering opens them, and changes no file until you save.",
                               {"Recover", "Discard"}, "Ask Next Time");
        if (answer == 1)
            unsaved.discard();
        if (answer == 0 && m_workspace.attempt([&] { replace(unsaved.project(), unsaved.path, unsaved.title); })) {
            noteVersion(unsaved.version);
            m_workspace.markUnsaved();
            if (m_autosave.write())
                unsaved.discard();
            return;
        }
    }
}

QStringList ProjectFiles::recent() {
    return QSettings().value("recent").toStringList();
}

QString ProjectFiles::title() const {
    const EditorState& state = m_workspace.state();
    if (!state.path.isEmpty())
        return QFileInfo(state.path).completeBaseName();
    if (!m_sample.isEmpty())
        return m_sample;
    return state.project().levels.empty() ? "Untitled"
                                          : QFileInfo(qs(state.project().levels[0]->path)).completeBaseName();
}

QString ProjectFiles::folder() const {
    const QString path = m_workspace.state().path.isEmpty() ? recent().value(0) : m_workspace.state().path;
    return path.isEmpty() ? QDir::currentPath() : QFileInfo(path).path();
}

void ProjectFiles::replace(Project project, const QString& path, const QString& sample) {
    m_sample = sample;
    m_workspace.open(std::move(project), path);
}

void ProjectFiles::startNew() {
    if (mayClose())
        replace({}, {});
}

void ProjectFiles::openSample(const QString& name) {
    if (mayClose())
        replace(openProject((":/samples/" + name + ".railwright").toStdString()), {}, name);
}

bool ProjectFiles::open(const QString& path) {
    const QString whole = QFileInfo(path).absoluteFilePath();
    const bool level = isLevelFile(whole.toStdString());
    // It is read before the question, so that a bad file asks none, and after, in case the answer saved over it.
    std::string text;
    const auto read = [&] {
        text = level ? "" : readProjectFile(whole.toStdString());
        return level ? add(Project(), levelAt(whole)).project : openProject(whole.toStdString(), text);
    };
    Project project;
    if (!m_workspace.attempt([&] { project = read(); }))
        return false;
    if (m_workspace.state().modified && !(mayClose() && m_workspace.attempt([&] { project = read(); })))
        return false;
    remember(whole);
    replace(std::move(project), level ? QString() : whole);
    noteVersion(versionOf(text));
    return true;
}

void ProjectFiles::drop(const QString& path) {
    const EditorState& state = m_workspace.state();
    const bool untouchedSample = !m_sample.isEmpty() && state.path.isEmpty() && !state.modified;
    if (isLevelFile(path.toStdString()) && !untouchedSample)
        addLevel(path);
    else
        open(path);
}

void ProjectFiles::addLevel(const QString& path) {
    m_workspace.apply([&] { return add(m_workspace.state().project(), levelAt(path)); });
}

void ProjectFiles::askToOpen() {
    const QString filter = "Projects and levels (*.railwright " + levelPatterns() + ");;All files (*)";
    if (const QString path = QFileDialog::getOpenFileName(m_window, "Open", folder(), filter); !path.isEmpty())
        open(path);
}

void ProjectFiles::askToAddLevel() {
    if (const QString path = QFileDialog::getOpenFileName(m_window, "Add Level", folder(), levelFilter());
        !path.isEmpty())
        addLevel(path);
}

QString ProjectFiles::askWhereToWrite(const QString& caption, const QString& suggested, const QString& filter) const {
    QFileDialog dialog(m_window, caption, QDir(folder()).filePath(suggested), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggested).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool ProjectFiles::saveTo(const QString& path) {
    return m_workspace.attempt([&] {
        const std::string text = saveProject(m_workspace.state().project(), path.toStdString());
        remember(path);
        m_workspace.markSaved(path);
        noteVersion(versionOf(text));
        Q_EMIT m_workspace.informed("Saved " + path);
    });
}

bool ProjectFiles::save() {
    const QString path = m_workspace.state().path;
    if (path.isEmpty())
        return saveAs();
    if (const QByteArray version = versionOnDisk(path); version.isEmpty() || version == m_version)
        return saveTo(path);
    const int answer = ask(m_window, "Changed on Disk",
                           path + " has changed since you opened it. Saving over it would lose those changes.",
                           {"Save As…", "Overwrite"});
    return (answer == 0 && saveAs()) || (answer == 1 && saveTo(path));
}

bool ProjectFiles::saveAs() {
    const QString path = askWhereToWrite("Save Project", title() + ".railwright", "Railwright project (*.railwright)");
    return !path.isEmpty() && saveTo(path);
}

bool ProjectFiles::mayClose() {
    if (!m_workspace.state().modified)
        return true;
    const int answer = ask(m_window, "Unsaved Changes", "Save the changes to “" + title() + "”?", {"Save", "Discard"});
    return answer == 1 || (answer == 0 && save());
}

} // namespace railwright
