#include "widgets/window/Menus.h"

#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace railwright {

namespace {

QMenu* recentMenu(QWidget* parent, ProjectFiles& files) {
    auto* menu = new QMenu("Open Recent", parent);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &files] {
        menu->clear();
        for (const QString& path : ProjectFiles::recent())
            menu->addAction(menuText(path), menu, [&files, path] { files.open(path); });
        if (menu->isEmpty())
            menu->addAction("No files yet")->setEnabled(false);
    });
    return menu;
}

void addToolBar(QMainWindow& window, const CommandList& commands, QMenu* addMenu) {
    QToolBar* bar = window.addToolBar("Toolbar");
    bar->setObjectName("mainTools");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->addActions(
        commands.select({"file.open", "file.save", "file.export", "", "edit.undo", "edit.redo", "", "edit.move",
                         "edit.rotate", "edit.scale", "", "edit.place", "rail.key", "rail.lookThrough", ""}));
    auto* add = new QToolButton;
    add->setText("Add");
    add->setIcon(theme::icon("add"));
    add->setMenu(addMenu);
    add->setPopupMode(QToolButton::InstantPopup);
    bar->addWidget(add);
    bar->addActions(commands.select({"", "view.frame", "help.search"}));
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(spacer);
    bar->addActions(commands.select({"window.layOut", "window.shoot", "window.edit"}));
    // The buttons with which a user starts work show their names beside their icons.
    for (QWidget* button : {bar->widgetForAction(commands["edit.place"]), bar->widgetForAction(commands["rail.key"]),
                            static_cast<QWidget*>(add)})
        qobject_cast<QToolButton*>(button)->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace

void addMenus(QMainWindow& window, const CommandList& commands, ProjectFiles& files) {
    QHash<QString, QMenu*> menus;
    for (const QString name :
         {"file", "edit", "add", "rail", "shot", "view", "play", "check", "game", "window", "help"}) {
        menus[name] = window.menuBar()->addMenu('&' + capitalised(name));
        commands.fill(menus[name], name);
    }
    auto* samples = new QMenu("Open Sample", &window);
    commands.fill(samples, "sample");
    for (QMenu* menu : {recentMenu(&window, files), samples})
        menus["file"]->insertMenu(commands["file.addLevel"], menu);
    commands.fill(menus["edit"]->addMenu("Trim"), "trim");
    commands.fill(menus["edit"]->addMenu("Nudge"), "nudge");
    commands.fill(menus["edit"]->addMenu("Cast"), "cast");
    commands.fill(menus["edit"]->addMenu("Library"), "library");
    menus["file"]->insertAction(commands["file.addLevel"], commands["library.add"]);
    commands.fill(menus["shot"]->addMenu("Places"), "places");
    commands.fill(menus["view"]->addMenu("Guides"), "guides");
    addToolBar(window, commands, menus["add"]);
}

QMenu* popUpMenu(QWidget* parent, const CommandList& commands, const QStringList& ids, QPoint global) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& id : ids) {
        if (id.isEmpty())
            menu->addSeparator();
        else if (id == "add")
            commands.fill(menu->addMenu(theme::icon("add"), "Add"), id);
        else if (id == "shot")
            commands.fill(menu->addMenu(theme::icon("camera"), "Shot"), id);
        else if (commands[id]->isEnabled() || id.startsWith("trim.")) // A greyed trim says to move the playhead.
            menu->addAction(commands[id]);
    }
    menu->popup(global);
    return menu;
}

} // namespace railwright
