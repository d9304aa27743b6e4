#pragma once

#include "core/document/Edit.h"

namespace railwright {

/// Adds a library to a project whose own file is `path`. Throws an Error if the library cannot be used.
[[nodiscard]] Edit addLibrary(Project project, const std::string& path, const std::string& library);

/// Moves the selected subjects, cameras and sequences, with all that they need, into a library's file, which is made if
/// there is none. Returns the project that borrows them from there, and in which they play as before. Throws an Error,
/// and writes nothing, if the library cannot take them.
[[nodiscard]] Edit moveToLibrary(const Project& project, const std::string& path, const Selection& selection,
                                 const std::string& library);

} // namespace railwright
