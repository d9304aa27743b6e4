#pragma once

#include "widgets/commands/CommandList.h"
#include "widgets/workspace/ProjectFiles.h"

#include <QMainWindow>

namespace railwright {

/// Builds the menu bar and the toolbar.
void addMenus(QMainWindow& window, const CommandList& commands, ProjectFiles& files);

/// Pops up a menu of the commands in `ids` that are enabled. An empty id is a separator, and "add" is the Add menu.
QMenu* popUpMenu(QWidget* parent, const CommandList& commands, const QStringList& ids, QPoint global);

} // namespace railwright
