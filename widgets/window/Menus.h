#pragma once

#include "widgets/commands/CommandList.h"
#include "widgets/workspace/ProjectFiles.h"

#include <QMainWindow>

namespace railwright {

/// The menu bar and the toolbar.
void addMenus(QMainWindow& window, const CommandList& commands, ProjectFiles& files);

/// Pops up whichever of these commands can be run now. An empty id is a separator, and "add" the Add menu.
QMenu* popUpMenu(QWidget* parent, const CommandList& commands, const QStringList& ids, QPoint global);

} // namespace railwright
