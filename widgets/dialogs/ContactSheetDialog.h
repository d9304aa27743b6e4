#pragma once

#include "widgets/viewport/Renderer.h"
#include "widgets/workspace/ProjectFiles.h"

namespace railwright {

/// Asks where to save a contact sheet of the active sequence, and draws it.
void askToSaveContactSheet(QWidget* window, Workspace& workspace, const ProjectFiles& files, Renderer& renderer);

} // namespace railwright
