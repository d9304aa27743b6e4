#pragma once

#include "widgets/commands/Commands.h"
#include "widgets/viewport/ViewMemory.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/workspace/Driver.h"
#include "widgets/workspace/ProjectFiles.h"
#include "widgets/workspace/Reviewer.h"

#include <QDockWidget>
#include <QMainWindow>

namespace railwright {

class Outliner;
class Timeline;

/// Assembles the panels and the commands round one workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Both must outlive the window.
    MainWindow(Workspace& workspace, Renderer& renderer);
    ~MainWindow() override;

    [[nodiscard]] ProjectFiles& files() { return m_files; }
    [[nodiscard]] Transfers& transfers() { return m_transfers; }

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
    void resetLayout();

    Workspace& m_workspace;
    ProjectFiles m_files;
    Driver m_driver;
    Reviewer m_reviewer;
    Transfers m_transfers;
    CommandList m_commands;
    Viewport* m_viewport;
    Outliner* m_outliner;
    Timeline* m_timeline;
    ViewMemory m_viewMemory;
    QHash<QString, QDockWidget*> m_docks;
    QByteArray m_firstLayout;
};

} // namespace railwright
