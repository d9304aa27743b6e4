#pragma once

#include "widgets/workspace/Workspace.h"

namespace railwright {

/// Asks for a sound file, starting in `folder`, and adds it to the active sequence at the playhead.
void askToAddSound(QWidget* window, Workspace& workspace, const QString& folder);

/// Asks for a script, for recordings of lines or for both, and adds them as `addLineFiles` does.
void askToAddLines(QWidget* window, Workspace& workspace, const QString& folder);

} // namespace railwright
