#pragma once

#include "core/document/Project.h"

#include <string_view>

namespace railwright {

inline constexpr std::string_view projectFormat = "railwright-project";
inline constexpr int projectVersion = 2;
inline constexpr int mostProjectMegabytes = 64;

/// Parses the text of a project file. Relative paths start from `folder`. Throws an Error with the line or the field,
/// and the cause. Its libraries are not read.
[[nodiscard]] Project parseProject(std::string_view text, const std::string& folder);

/// Returns the text of a project file. Defaults are left out, and each point takes one line. Paths are written relative
/// to `folder`, or stay absolute if `folder` is empty. A `checksum` is written only if one is given.
[[nodiscard]] std::string printProject(const Project& project, const std::string& folder,
                                       const std::string& checksum = {});

/// Reads and parses a project file and its libraries. Throws an Error that names the file, the line or the field, and
/// the cause.
[[nodiscard]] Project openProject(const std::string& path);
/// The next two functions are the two steps of `openProject`, reading and then parsing, for a caller that needs the
/// exact text that was opened. Both throw an Error that names the file. Here a library that cannot be used is no
/// error, and has a `problem`.
[[nodiscard]] std::string readProjectFile(const std::string& path);
[[nodiscard]] Project openProject(const std::string& path, std::string_view text);
/// Returns the project with its libraries read again. `path` is the project's own file, or empty if it has none.
[[nodiscard]] Project withLibrariesRead(Project project, const std::string& path);
/// Saves the project to a file, and returns the text that was written. Throws an Error that names the file on failure.
std::string saveProject(const Project& project, const std::string& path);

} // namespace railwright
