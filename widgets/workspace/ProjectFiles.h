#pragma once

#include "widgets/workspace/Autosave.h"
#include "widgets/workspace/Job.h"

#include <QWidget>

namespace railwright {

/// Opens and saves projects, and asks the user the questions that go with doing so. A failure is reported through the
/// workspace, and leaves the open project unchanged.
class ProjectFiles {
public:
    ProjectFiles(Workspace& workspace, QWidget* window);

    void startNew();
    void openSample(const QString& name);

    /// Opens a project, or starts a new project from a level file. A large project is read by the `opening` job, so it
    /// replaces the open project a little later.
    void open(const QString& path);
    [[nodiscard]] Job& opening() { return m_opening; }

    /// Handles a file that is dropped on the window. A level is added to the open project, unless the project is an
    /// unmodified sample or an empty one. In every other case the file is opened.
    void drop(const QString& path);
    void addLevel(const QString& path);

    void askToOpen();
    void askToOpenLevel();
    void askToAddLevel();

    /// Offers to recover any changes that a crash left unsaved.
    void offerRecovery();
    /// Reads the project's file again, as one undo step. A large project is read in the background.
    void reload();

    /// `save` and `saveAs` each return whether the project was saved. A file that has changed since it was read is
    /// replaced only if the user agrees.
    bool save();
    bool saveAs();

    /// Asks whether to save any unsaved changes. Returns whether the project may be closed.
    [[nodiscard]] bool mayClose();
    /// Settles any work that is not yet in the project, before that question. Returns whether to go on.
    std::function<bool()> beforeClosing = [] { return true; };

    /// The paths of recently used files, the most recent first.
    [[nodiscard]] static QStringList recent();

    /// The project's title: its file's name without the suffix, or else the name of the sample or of the first level,
    /// or else "Untitled".
    [[nodiscard]] QString title() const;

    /// The folder in which a file dialog should start.
    [[nodiscard]] QString folder() const;

    /// Shows a save dialog and returns the chosen path, or an empty string if the user cancels.
    [[nodiscard]] QString askWhereToWrite(const QString& caption, const QString& suggested,
                                          const QString& filter) const;

private:
    struct Opened;

    void read(Job& job, const QString& path, const std::function<void(const Opened&)>& use);
    void finishOpening(Opened opened);
    void finishReloading(const Opened& opened, const Project& before);
    void keepChanges(const QString& message);
    void replace(Project project, const QString& path, const QString& sample = {}, List<BuiltRail> rails = {});
    bool saveTo(const QString& path);
    void noteVersion(const QByteArray& version);
    void followDisk();

    Workspace& m_workspace;
    QWidget* m_window;
    QString m_sample;
    QByteArray m_version; ///< A hash of the project's file as it was last read or written.
    QByteArray m_seen;    ///< The hash of the latest version on disk that has been reacted to.
    FileWatch m_watch;
    Autosave m_autosave;
    Job m_opening;
    Job m_reloading;
};

} // namespace railwright
