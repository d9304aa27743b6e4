#pragma once

#include "widgets/workspace/ImportExportJobs.h"
#include "widgets/workspace/ProjectFiles.h"

namespace railwright {

/// Asks for a file of animated cameras and for a tolerance, and starts importing the file's cameras as rails.
void askToImport(QWidget* window, const ProjectFiles& files, ImportExportJobs& fileJobs);

} // namespace railwright
