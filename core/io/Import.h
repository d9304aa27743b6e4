#pragma once

#include "core/document/Edit.h"
#include "core/rail/FitRail.h"

namespace railwright {

/// Brings in the animated cameras of a glTF, GLB or FBX file, or the takes and rails of a Railwright export for any
/// engine. Each camera or take becomes a keyed rail within the tolerance, and a camera that rides it; one with cuts
/// becomes a rail for each shot, and a sequence. An export's rails come back with their own points.
/// Throws an Error that names the file and the cause.
[[nodiscard]] Edit importRails(Project project, const std::string& path, FitTolerance tolerance,
                               const Progress& progress = {});

/// The same for the text of an export.
[[nodiscard]] Edit importExport(Project project, std::string_view text, FitTolerance tolerance,
                                const Progress& progress = {});

} // namespace railwright
