#pragma once

// Scripts and sounds that the user pastes, drops or chooses. Each call makes one undo step, or reports why it cannot.

#include "widgets/workspace/Workspace.h"

namespace railwright {

/// Whether a file's name is that of a script or a sound.
[[nodiscard]] bool isLineFile(const QString& path);

/// Adds a sound file to the active sequence at the playhead.
void addSound(Workspace& workspace, const QString& path);

/// Makes lines of a script's text.
void addScript(Workspace& workspace, const QString& text);

/// Makes lines of the scripts among some files, and then gives the sounds to lines.
void addLineFiles(Workspace& workspace, const QStringList& paths);

/// Does the same for dropped files, except that a lone sound goes at the playhead unless one line is selected.
void dropLineFiles(Workspace& workspace, const QStringList& paths);

} // namespace railwright
