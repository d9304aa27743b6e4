#pragma once

#include "core/document/Edit.h"
#include "core/rail/FitRail.h"

namespace railwright {

/// The edit that adds what was imported, and what the user should know about it.
struct Imported : Edit {
    std::vector<std::string> warnings;
};

/// Imports the animated cameras of a glTF, GLB or FBX file, or the takes and rails of a Railwright export for any
/// engine. Each take of a camera becomes a keyed rail, fitted within the tolerance, and a camera that rides the rail. A
/// take with cuts becomes a rail for each shot, and a sequence. An export's rails are restored with their original
/// points. Throws an Error that names the file and the cause.
[[nodiscard]] Imported importRails(Project project, const std::string& path, FitTolerance tolerance,
                                   const Progress& progress = {});

/// Imports the takes and rails from the text of a Railwright export, as `importRails` does from a file.
[[nodiscard]] Edit importExport(Project project, std::string_view text, FitTolerance tolerance,
                                const Progress& progress = {});

} // namespace railwright
