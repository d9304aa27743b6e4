#pragma once

#include "core/document/Project.h"

#include <string_view>

namespace railwright {

inline constexpr int mostScriptMegabytes = 1;
inline constexpr std::array<std::string_view, 2> scriptSuffixes{"txt", "md"};

struct Script {
    std::vector<Cue> lines;
    std::vector<std::string> warnings; ///< Sentences on what was left out, and on speakers whom the project lacks.
};

/// Reads lines of the form "Name: text", from UTF-8 or from any Unicode that has a byte order mark. A name is matched
/// to the project's subjects in any letter case. A row with no name carries on the line just above it, unless it is in
/// brackets. Throws an Error if the bytes are not such text, or hold no line.
[[nodiscard]] Script parseScript(std::string_view bytes, const Project& project);

/// Does the same for a file, which the Error then names.
[[nodiscard]] Script readScript(const std::string& path, const Project& project);

} // namespace railwright
