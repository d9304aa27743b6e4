#pragma once

#include "widgets/workspace/Workspace.h"

#include <QWidget>

namespace railwright {

/// Opening and saving, with the questions that go with them. Whatever fails is reported by the
/// workspace, and leaves the open project as it was.
class ProjectFiles {
public:
    ProjectFiles(Workspace& workspace, QWidget* window) : m_workspace(workspace), m_window(window) {}

    void startNew();
    void openSample(const QString& name);

    /// A project, or a level to start a new project from. Returns whether it was opened.
    bool open(const QString& path);

    /// A level joins the open project, unless that is an untouched sample.
    void drop(const QString& path);

    void askToOpen();
    void askToAddLevel();

    /// Each returns whether the project was saved.
    bool save();
    bool saveAs();

    /// Asks whether to save any changes. Returns whether the project may now be let go.
    [[nodiscard]] bool mayClose();

    /// The most recent first.
    [[nodiscard]] static QStringList recent();

    /// The file's name without its suffix, or the sample's, or "Untitled".
    [[nodiscard]] QString title() const;

    /// Where a file dialog should start.
    [[nodiscard]] QString folder() const;

    /// Empty if the user cancels.
    [[nodiscard]] QString askWhereToWrite(const QString& caption, const QString& suggested,
                                          const QString& filter) const;

private:
    void replace(Project project, const QString& path, const QString& sample = {});
    void addLevel(const QString& path);
    bool saveTo(const QString& path);

    Workspace& m_workspace;
    QWidget* m_window;
    QString m_sample;
};

} // namespace railwright
