#pragma once

#include "widgets/commands/Commands.h"
#include "widgets/dialogs/GameSetUpDialog.h"
#include "widgets/viewport/ViewMemory.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/window/Layouts.h"
#include "widgets/workspace/CheckJobs.h"
#include "widgets/workspace/DriveMode.h"
#include "widgets/workspace/ProjectFiles.h"
#include "widgets/workspace/SoundPlayer.h"

#include "widgets/workspace/FloorTrialJob.h"
#include "widgets/workspace/SurveyJob.h"
#include <QDockWidget>
#include <QMainWindow>

namespace railwright {

class Outliner;
class Timeline;

/// Assembles the panels and the commands around one workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The workspace and the renderer must outlive the window.
    MainWindow(Workspace& workspace, Renderer& renderer);
    ~MainWindow() override;

    [[nodiscard]] ProjectFiles& files() { return m_files; }
    [[nodiscard]] ImportExportJobs& fileJobs() { return m_fileJobs; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanels(Renderer& renderer);
    QDockWidget* addPanel(const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void showPanel(const QString& title);
    void addWindowCommands(Renderer& renderer);
    void addContextMenus();
    void addStatusLine();
    void addLayoutCommands();
    void drop(const QStringList& paths, runtime::Mark mark);

    Workspace& m_workspace;
    ProjectFiles m_files;
    GameSetUpDialog m_gameSetUp{this, m_workspace, m_files};
    DriveMode m_driveMode;
    ProposalJob m_proposals{m_workspace};
    CheckJobs m_checkJobs;
    ImportExportJobs m_fileJobs;
    LiveLink m_link{m_workspace};
    AutoExport m_autoExport{m_workspace};
    CommandList m_commands;
    Viewport* m_viewport;
    Outliner* m_outliner;
    Timeline* m_timeline;
    ViewMemory m_viewMemory;
    QHash<QString, QDockWidget*> m_docks;
    QSplitter* m_middle = new QSplitter;
    std::unique_ptr<Layouts> m_layouts;
    SoundPlayer m_soundPlayer{m_workspace};
    SurveyJob m_surveyJob{m_workspace};
    FloorTrialJob m_trials{m_workspace};
};

} // namespace railwright
