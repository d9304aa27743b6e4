#pragma once

#include "widgets/workspace/ImportExportJobs.h"
#include "widgets/workspace/ProjectFiles.h"

namespace railwright {

/// Shows the export settings, asks for a file, and starts the export. The settings belong to the project, so each
/// change to them is an edit. Throws an Error if the chosen file is one that an export must not replace.
void askToExport(QWidget* window, Workspace& workspace, const ProjectFiles& files, ImportExportJobs& fileJobs);

} // namespace railwright
