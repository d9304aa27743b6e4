#pragma once

#include "widgets/workspace/Autosave.h"

#include <QWidget>

namespace railwright {

/// Opening and saving, with the questions that go with them. Whatever fails is reported by the
/// workspace, and leaves the open project as it was.
class ProjectFiles {
public:
    ProjectFiles(Workspace& workspace, QWidget* window);

    void startNew();
    void openSample(const QString& name);

    /// A project, or a level to start a new project from. Returns whether it was opened.
    bool open(const QString& path);

    /// A level joins the open project, unless that is an untouched sample.
    void drop(const QString& path);

    void askToOpen();
    void askToAddLevel();

    /// Offers to bring back whatever a crash left unsaved.
    void offerRecovery();
    /// Reads the project's file again, as one undo step.
    void reload();

    /// Each returns whether the project was saved. A file that has changed since it was read is replaced only if the
    /// user says so.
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
    void noteVersion(const QByteArray& version);
    void followDisk();

    Workspace& m_workspace;
    QWidget* m_window;
    QString m_sample;
    QByteArray m_version; ///< Of the file, as it was last read or written.
    QByteArray m_seen;    ///< The latest that has been acted on.
    FileWatch m_watch;
    Autosave m_autosave;
};

} // namespace railwright
