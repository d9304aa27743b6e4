#pragma once

#include "widgets/viewport/Renderer.h"
#include "widgets/workspace/ProjectFiles.h"

namespace railwright {

/// Asks for a size, a rate and a file, and renders the active take with progress and a way to cancel.
void askToRenderVideo(QWidget* window, Workspace& workspace, const ProjectFiles& files, Renderer& renderer);

} // namespace railwright
