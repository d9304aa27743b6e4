#include "widgets/workspace/ProjectFiles.h"

#include "core/base/Error.h"
#include "core/document/Edits.h"
#include "core/io/Files.h"
#include "core/io/project/ProjectFile.h"
#include "widgets/controls/Questions.h"
#include "widgets/workspace/FileFilters.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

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
    level.path = wholePathOf(path.toStdString());
    return level;
}

QByteArray versionOf(const std::string& text) {
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
}

/// A hash of a file's contents. Returns an empty array for a missing file, and a value that matches no hash for a file
/// that cannot be read.
QByteArray versionOnDisk(const QString& path) {
    try {
        return QFileInfo::exists(path) ? versionOf(readProjectFile(path.toStdString())) : QByteArray();
    } catch (const Error&) {
        return "unreadable";
    }
}

bool isAsking() {
    return QApplication::activeModalWidget() != nullptr;
}

QString changedInBothPlaces(const QString& path) {
    return path + " has changed on disk, and you have changes here. File > Reload takes the one on disk, and Save "
                  "will ask.";
}

} // namespace

/// A project or a level file that has been read, and is ready to replace the open project. Any thread may make one.
struct ProjectFiles::Opened {
    explicit Opened(QString whole) : path(std::move(whole)), isLevel(isLevelFile(path.toStdString())) {
        const std::string text = isLevel ? "" : readProjectFile(path.toStdString());
        version = versionOf(text);
        project = isLevel ? add(Project(), levelAt(path)).project : openProject(path.toStdString(), text);
        for (const Shared<Rail>& rail : project.rails)
            rails.push_back(share(buildRail(rail)));
    }

    QString path;
    bool isLevel;
    QByteArray version;
    Project project;
    List<BuiltRail> rails;
};

ProjectFiles::ProjectFiles(Workspace& workspace, QWidget* window)
    : m_workspace(workspace), m_window(window),
      m_autosave(workspace, [this] { return std::pair(title(), m_version); }) {
    QObject::connect(&m_watch, &FileWatch::changed, [this] { m_workspace.drag().after([this] { followDisk(); }); });
    for (const Job* job : {&m_opening, &m_reloading})
        QObject::connect(job, &Job::failed, &workspace, &Workspace::failed);
}

/// Reads a file and passes it to `use`. A small file is read at once, and a large project is read by `job`.
void ProjectFiles::read(Job& job, const QString& path, const std::function<void(const Opened&)>& use) {
    constexpr qint64 mostBytesToWaitFor = 100'000;
    job.cancel();
    if (isLevelFile(path.toStdString()) || QFileInfo(path).size() <= mostBytesToWaitFor) {
        m_workspace.attempt([&] { use(Opened(path)); });
        return;
    }
    job.start([path, use](const Progress& /*progress*/) -> Job::Finish {
        return [use, opened = Opened(path)] { use(opened); };
    });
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
    if (version.isEmpty())
        keepChanges(path + " is gone from the disk. Save to put it back.");
    else if (m_workspace.state().modified || m_workspace.state().driving() || isAsking())
        keepChanges(changedInBothPlaces(path));
    else
        reload();
}

/// Keeps the open project although its file is no longer the same, and tells the user why.
void ProjectFiles::keepChanges(const QString& message) {
    m_workspace.markUnsaved();
    Q_EMIT m_workspace.failed(message);
}

void ProjectFiles::reload() {
    read(m_reloading, m_workspace.state().path,
         [this, before = m_workspace.state().whole->project](const Opened& opened) {
             m_workspace.drag().after([this, before, opened] { finishReloading(opened, before); });
         });
}

/// `before` is the project as it was when the reading began. The user may have edited or saved it since then.
void ProjectFiles::finishReloading(const Opened& opened, const Project& before) {
    const EditorState& state = m_workspace.state();
    if (state.path != opened.path || versionOnDisk(opened.path) != opened.version)
        return;
    if (state.whole->project != before || isAsking()) {
        keepChanges(changedInBothPlaces(opened.path));
        return;
    }
    m_workspace.reload(opened.project, opened.rails);
    noteVersion(opened.version);
    Q_EMIT m_workspace.informed("Reloaded " + opened.path + ". Undo takes that back.");
}

void ProjectFiles::offerRecovery() {
    for (const RecoveryFile& unsaved : RecoveryFile::find()) {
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

void ProjectFiles::replace(Project project, const QString& path, const QString& sample, List<BuiltRail> rails) {
    m_opening.cancel();
    m_reloading.cancel();
    m_sample = sample;
    m_workspace.open(std::move(project), path, std::move(rails));
}

void ProjectFiles::startNew() {
    if (mayClose())
        replace({}, {});
}

void ProjectFiles::openSample(const QString& name) {
    if (!mayClose())
        return;
    m_workspace.attempt([&] {
        // A sample's other files are copied to the disk, so that a project that is saved from it can find them.
        const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/samples");
        const auto copyToDisk = [&](const Names& paths) {
            for (const std::string& path : paths) {
                if (isFile(path))
                    continue;
                copies.mkpath(QFileInfo(qs(path)).path());
                writeFile(path, readFile((":/samples/" + copies.relativeFilePath(qs(path))).toStdString(),
                                         mostProjectMegabytes));
            }
        };
        Project project = parseProject(readProjectFile((":/samples/" + name + ".railwright").toStdString()),
                                       copies.path().toStdString());
        copyToDisk(libraryFilesOf(project));
        project = withLibrariesRead(std::move(project), {});
        copyToDisk(geometryFilesOf(project));
        copyToDisk(soundFilesOf(project));
        replace(project, {}, name);
    });
}

void ProjectFiles::open(const QString& path) {
    read(m_opening, QFileInfo(path).absoluteFilePath(), [this](const Opened& opened) {
        m_workspace.drag().cancel();
        finishOpening(opened);
    });
}

/// Asks about unsaved changes only now that the file has been read, so that a bad file causes no question.
void ProjectFiles::finishOpening(Opened opened) {
    if (!mayClose())
        return;
    // The user's answer may have saved over the file.
    if (!opened.isLevel && versionOnDisk(opened.path) != opened.version)
        opened = Opened(opened.path);
    remember(opened.path);
    replace(std::move(opened.project), opened.isLevel ? QString() : opened.path, {}, std::move(opened.rails));
    noteVersion(opened.version);
}

void ProjectFiles::drop(const QString& path) {
    const EditorState& state = m_workspace.state();
    const bool untouched =
        state.path.isEmpty() && !state.modified && (!m_sample.isEmpty() || state.project().levels.empty());
    if (isLevelFile(path.toStdString()) && !untouched)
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

void ProjectFiles::askToOpenLevel() {
    if (const QString path = QFileDialog::getOpenFileName(m_window, "Open Level", folder(), levelFilter());
        !path.isEmpty())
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
    if (!beforeClosing())
        return false;
    if (!m_workspace.state().modified)
        return true;
    const int answer = ask(m_window, "Unsaved Changes", "Save the changes to “" + title() + "”?", {"Save", "Discard"});
    return answer == 1 || (answer == 0 && save());
}

} // namespace railwright
