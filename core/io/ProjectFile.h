#pragma once

#include "core/document/Project.h"

#include <string_view>

namespace railwright {

inline constexpr std::string_view projectFormat = "railwright-project";
inline constexpr int projectVersion = 1;
inline constexpr int mostProjectMegabytes = 64;

/// Level paths count from `folder`. Throws an Error with the line or the field, and the cause.
[[nodiscard]] Project parseProject(std::string_view text, const std::string& folder);

/// Defaults are left out, and each point takes one line. With no `folder`, level paths stay absolute.
[[nodiscard]] std::string printProject(const Project& project, const std::string& folder);

/// These throw an Error that also names the file.
[[nodiscard]] Project openProject(const std::string& path);
/// The same in its two steps, for a caller that wants to know the very text that it opened.
[[nodiscard]] std::string readProjectFile(const std::string& path);
[[nodiscard]] Project openProject(const std::string& path, std::string_view text);
/// Returns the text that it wrote.
std::string saveProject(const Project& project, const std::string& path);

/// Throws an Error if writing `output` would overwrite one of the project's levels, or its own file at `path`.
void refuseToOverwrite(const Project& project, const std::string& path, const std::string& output);
/// The same for an export, which must also not replace any other project, a pipe or a device.
void refuseToExportOver(const Project& project, const std::string& path, const std::string& output);

} // namespace railwright
