#pragma once

#include "widgets/workspace/Workspace.h"

namespace railwright {

/// Chooses a check's finding, and pauses on its worst moment.
void showFinding(Workspace& workspace, const Finding& finding);

/// Chooses a survey's finding, and plays its replay over and over.
void showFinding(Workspace& workspace, const SurveyFinding& finding);

} // namespace railwright
