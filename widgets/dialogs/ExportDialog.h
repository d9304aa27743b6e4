#pragma once

#include "widgets/workspace/Workspace.h"

class QWidget;

namespace railwright {

/// Shows the export settings. They are the project's own, so each change is an edit. Returns the suffix of the kind of
/// file that the user asked for, or nothing if they cancelled.
[[nodiscard]] QString askForExportSettings(QWidget* window, Workspace& workspace);

} // namespace railwright
