#pragma once

#include "widgets/viewport/Renderer.h"
#include "widgets/workspace/ProjectFiles.h"

namespace railwright {

/// Asks for a size, a frame rate and a file, and renders the active take with a progress dialog that can cancel.
void askToRenderVideo(QWidget* window, Workspace& workspace, const ProjectFiles& files, Renderer& renderer);

/// Does the same for the active sequence's cut, as a timeline with a video of each shot, or as subtitles alone.
void askToExportCut(QWidget* window, Workspace& workspace, const ProjectFiles& files, Renderer& renderer);

} // namespace railwright
