#include "widgets/workspace/ProjectFiles.h"

#include "core/document/Edits.h"
#include "core/io/Files.h"
#include "core/io/ProjectFile.h"
#include "widgets/workspace/FileFilters.h"

#include <QFileDialog>
#include <QMessageBox>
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

} // namespace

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
    const auto read = [&] { return level ? add(Project(), levelAt(whole)).project : openProject(whole.toStdString()); };
    Project project;
    if (!m_workspace.attempt([&] { project = read(); }))
        return false;
    if (m_workspace.state().modified && !(mayClose() && m_workspace.attempt([&] { project = read(); })))
        return false;
    remember(whole);
    replace(std::move(project), level ? QString() : whole);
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
        saveProject(m_workspace.state().project(), path.toStdString());
        remember(path);
        m_workspace.markSaved(path);
        Q_EMIT m_workspace.informed("Saved " + path);
    });
}

bool ProjectFiles::save() {
    const QString path = m_workspace.state().path;
    return path.isEmpty() ? saveAs() : saveTo(path);
}

bool ProjectFiles::saveAs() {
    const QString path = askWhereToWrite("Save Project", title() + ".railwright", "Railwright project (*.railwright)");
    return !path.isEmpty() && saveTo(path);
}

bool ProjectFiles::mayClose() {
    if (!m_workspace.state().modified)
        return true;
    QMessageBox question(QMessageBox::Question, "Unsaved Changes", "Save the changes to “" + title() + "”?",
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace railwright
