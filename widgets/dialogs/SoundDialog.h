#pragma once

#include "widgets/workspace/Workspace.h"

namespace railwright {

/// Asks for a sound file, starting in `folder`, and adds it to the active sequence at the playhead.
void askToAddSound(QWidget* window, Workspace& workspace, const QString& folder);

/// Adds a sound file to the active sequence at the playhead.
void addSound(Workspace& workspace, const QString& path);

} // namespace railwright
