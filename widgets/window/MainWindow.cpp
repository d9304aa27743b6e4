#include "widgets/window/MainWindow.h"

#include "widgets/controls/Banner.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"
#include "widgets/dialogs/CommandSearch.h"
#include "widgets/dialogs/ShortcutSheet.h"
#include "widgets/dialogs/VideoDialog.h"
#include "widgets/findings/FindingsPanel.h"
#include "widgets/findings/ProposalBar.h"
#include "widgets/inspector/CameraPanel.h"
#include "widgets/inspector/Inspector.h"
#include "widgets/inspector/PickPanel.h"
#include "widgets/outliner/HistoryPanel.h"
#include "widgets/outliner/Outliner.h"
#include "widgets/timeline/LabPanel.h"
#include "widgets/timeline/Timeline.h"
#include "widgets/timeline/Transport.h"
#include "widgets/viewport/CameraView.h"
#include "widgets/window/Menus.h"
#include "widgets/window/StatusLine.h"
#include "widgets/window/ViewportBar.h"

#include <QApplication>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QVBoxLayout>

namespace railwright {

/// Counts up when the set of panels changes, so that a layout saved without one is not restored.
constexpr int layoutVersion = 1;

MainWindow::MainWindow(Workspace& workspace, Renderer& renderer)
    : m_workspace(workspace), m_files(workspace, this), m_driver(workspace), m_reviewer(workspace),
      m_transfers(workspace), m_commands(this, workspace), m_viewport(new Viewport(workspace, renderer)),
      m_outliner(new Outliner(workspace)), m_timeline(new Timeline(workspace)), m_viewMemory(workspace, *m_viewport) {
    addFileCommands(m_commands, workspace, m_files);
    addExportCommands(m_commands, this, workspace, m_files, m_transfers);
    addEditCommands(m_commands, workspace, *m_viewport);
    addAddCommands(m_commands, workspace, *m_viewport);
    addRailCommands(m_commands, workspace, *m_viewport);
    addViewCommands(m_commands, workspace, *m_viewport);
    addPlayCommands(m_commands, workspace, m_driver);
    addCheckCommands(m_commands, workspace, m_reviewer);
    addShotCommands(m_commands, workspace);
    addPanels(renderer);
    addWindowCommands(renderer);
    addMenus(*this, m_commands, m_files);
    addContextMenus();
    addStatusLine();
    setAcceptDrops(true);
    // With no focus in the window, Qt would give it to the first text field the next time a dialog closed.
    connect(qApp, &QApplication::focusChanged, m_viewport, [this] {
        if (focusWidget() == nullptr)
            m_viewport->setFocus();
    });

    connect(&m_viewport->pilot(), &Pilot::moved, this, [this] { m_commands.refresh(); });
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        m_commands.refresh();
        setWindowTitle(m_files.title().replace("[*]", "[*][*]") + "[*] — Railwright");
        setWindowModified(after.modified);
        if (after.pick && after.pick != before.pick)
            m_docks["Picking"]->raise();
        if (after.chosen && after.chosen != before.chosen)
            showPanel("Findings");
    });

    resize(QSize(1600, 940).boundedTo(screen()->availableSize() - QSize(0, 30)));
    m_firstLayout = saveState();
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    if (!restoreState(settings.value("window/layout").toByteArray(), layoutVersion))
        resetLayout();
    m_viewport->setFocus();
}

MainWindow::~MainWindow() {
    disconnect(qApp, &QApplication::focusChanged, m_viewport, nullptr);
}

QDockWidget* MainWindow::addPanel(const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = m_docks[title] = new QDockWidget(title);
    dock->setObjectName(title);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    m_commands.add({"window." + title.toLower(),
                    title,
                    "Show or hide this panel.",
                    {},
                    {},
                    [dock] {
                        dock->setVisible(dock->isHidden());
                        dock->raise();
                    },
                    {},
                    [dock] { return !dock->isHidden(); }});
    connect(dock, &QDockWidget::visibilityChanged, m_commands["window." + title.toLower()],
            [dock, action = m_commands["window." + title.toLower()]] { action->setChecked(!dock->isHidden()); });
    return dock;
}

void MainWindow::showPanel(const QString& title) {
    m_docks[title]->show();
    m_docks[title]->raise();
}

void MainWindow::addPanels(Renderer& renderer) {
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new ViewportBar(m_workspace, *m_viewport, m_commands));
    column->addWidget(m_viewport, 1);
    column->addWidget(new ProposalBar(m_workspace, m_commands.select({"check.accept", "check.discard"})));
    column->addWidget(
        new Transport(m_workspace, m_commands.select({"play.start", "play.back", "play.play", "play.forward",
                                                      "play.end", "play.loop", "", "play.drive", "play.keep"})));
    setCentralWidget(centre);

    addPanel("Outliner", m_outliner, Qt::LeftDockWidgetArea);
    QDockWidget* findings =
        addPanel("Findings",
                 new FindingsPanel(m_workspace, m_commands.select({"check.repair", "check.repairAll", "check.waive"})),
                 Qt::LeftDockWidgetArea);
    tabifyDockWidget(findings, addPanel("Picking", new PickPanel(m_workspace), Qt::LeftDockWidgetArea));
    tabifyDockWidget(m_docks["Picking"], addPanel("History", new HistoryPanel(m_workspace), Qt::LeftDockWidgetArea));
    findings->raise();
    addPanel("Camera",
             new CameraPanel(m_workspace, new CameraView(m_workspace, renderer), m_commands["view.framing"],
                             m_commands.select({"guides.thirds", "guides.centre", "guides.safe", "guides.aspects"})),
             Qt::RightDockWidgetArea);
    addPanel("Inspector", new Inspector(m_workspace), Qt::RightDockWidgetArea);

    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* timeline = addPanel("Timeline", m_timeline, Qt::BottomDockWidgetArea);
    auto* lab = new LabPanel(m_workspace);
    tabifyDockWidget(timeline, addPanel("Frame Rates", lab, Qt::BottomDockWidgetArea));
    connect(m_docks["Frame Rates"], &QDockWidget::visibilityChanged, lab, &LabPanel::setActive, Qt::QueuedConnection);
    timeline->raise();
    // Their tabs name them and drag them, and the height is better spent on curves.
    setDockOptions(dockOptions() | GroupedDragging);
    for (QDockWidget* dock : {timeline, m_docks["Frame Rates"]}) {
        connect(dock, &QDockWidget::topLevelChanged, dock, [dock, blank = new QWidget(dock)](bool floating) {
            dock->setTitleBarWidget(floating ? nullptr : blank);
        });
        Q_EMIT dock->topLevelChanged(false);
    }
}

void MainWindow::resetLayout() {
    restoreState(m_firstLayout);
    const int right = std::clamp(width() * 28 / 100, 380, 640);
    const int camera = right * 9 / 16 + 86;
    const int room = height() - 90;
    resizeDocks({m_docks["Outliner"], m_docks["Camera"]}, {250, right}, Qt::Horizontal);
    resizeDocks({m_docks["Camera"], m_docks["Inspector"]}, {camera, room - camera}, Qt::Vertical);
    resizeDocks({m_docks["Timeline"]}, {std::max(height() * 22 / 100, 185)}, Qt::Vertical);
    resizeDocks({m_docks["Outliner"], m_docks["Findings"]}, {room / 2, room / 2}, Qt::Vertical);
}

void MainWindow::addWindowCommands(Renderer& renderer) {
    m_commands.addSeparator();
    m_commands.add(
        {"window.reset", "Reset Layout", "Put every panel back where it began.", {}, {}, [this] { resetLayout(); }});
    m_commands.add({"edit.rename",
                    "Rename",
                    "Rename the selected thing. Whatever refers to it follows.",
                    "F2",
                    {},
                    [this] {
                        showPanel("Outliner");
                        m_outliner->rename();
                    },
                    [this] { return m_outliner->selectedItems().size() == 1; }});
    m_commands.add({"file.render", "Render Video…", "Render the active take to an MP4 or to numbered PNGs.", "Ctrl+R",
                    "sequence", [this, &renderer] { askToRenderVideo(this, m_workspace, m_files, renderer); },
                    [this] { return m_workspace.state().take() != nullptr; }});
    m_commands.addSeparator();
    m_commands.add({"file.quit", "Quit", "Close Railwright.", "Ctrl+Q", {}, [this] { close(); }});
    m_commands.add({"help.search", "Find a Command…", "Search every command by name.", "Ctrl+Shift+P", "search",
                    [this] { new CommandSearch(this, m_commands.all()); }});
    m_commands.add({"help.shortcuts", "Shortcuts", "List every key and mouse gesture.", "F1", {}, [this] {
                        (new ShortcutSheet(this, m_commands.all(), m_viewport->pilot().scheme()))->show();
                    }});
}

void MainWindow::addContextMenus() {
    static const QStringList onSelection{"view.frame",
                                         "rail.lookThrough",
                                         "rail.update",
                                         "",
                                         "rail.split",
                                         "rail.join",
                                         "rail.reverse",
                                         "rail.space",
                                         "rail.smooth",
                                         "rail.simplify",
                                         "rail.keepHeight",
                                         "",
                                         "edit.copy",
                                         "edit.paste",
                                         "edit.duplicate",
                                         "edit.delete",
                                         "",
                                         "add"};
    connect(m_viewport, &Viewport::menuRequested, this, [this](QPoint global) {
        const Situation now = m_viewport->situation();
        QStringList ids;
        if (curveAt(now, m_viewport->mouse()) && !handleAt(now, m_viewport->mouse()))
            ids << "rail.insert";
        if (now.spotAt(m_viewport->mouse()))
            ids << "view.stand";
        // The menu is deleted after its command has run.
        m_viewport->setAddAt(m_viewport->mouse());
        connect(popUpMenu(this, m_commands, ids + onSelection, global), &QObject::destroyed, m_viewport,
                [viewport = m_viewport] { viewport->setAddAt(std::nullopt); });
    });
    connect(m_outliner, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        popUpMenu(this, m_commands, QStringList("edit.rename") + onSelection, m_outliner->viewport()->mapToGlobal(at));
    });
}

void MainWindow::addStatusLine() {
    auto* line = new StatusLine(m_workspace);
    setStatusBar(line);
    line->watch(m_reviewer.repairing(), "Repairing");
    line->watch(m_transfers.exporting(), "Exporting");
    line->watch(m_transfers.importing(), "Importing");
    connect(line, &StatusLine::verdictClicked, this, [this] { showPanel("Findings"); });
    connect(m_timeline, &Timeline::hinted, line, &StatusLine::setHint);
    connect(m_viewport, &Viewport::hinted, line, [this, line](const QString& words) {
        if (!m_timeline->underMouse())
            line->setHint(words);
    });

    auto* banner = new Banner(m_viewport);
    connect(&m_workspace, &Workspace::failed, banner, &Banner::say);
    connect(&m_workspace, &Workspace::informed, banner, &QWidget::hide);
    connect(&m_workspace, &Workspace::changed, banner, [banner](const EditorState& before, const EditorState& after) {
        if (before.project() != after.project())
            banner->hide();
    });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_transfers.exporting().running()) {
        connect(&m_transfers.exporting(), &Job::runningChanged, this, &QWidget::close,
                static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        event->ignore();
        return;
    }
    m_viewport->setFocus(); // Takes in whatever is half typed.
    event->setAccepted(m_files.mayClose());
    if (event->isAccepted()) {
        QSettings settings;
        settings.setValue("window/geometry", saveGeometry());
        settings.setValue("window/layout", saveState(layoutVersion));
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a question does not hold up the program that the files came from.
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            QTimer::singleShot(0, this, [this, url] { m_files.drop(url.toLocalFile()); });
    event->acceptProposedAction();
}

} // namespace railwright
