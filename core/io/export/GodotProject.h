#pragma once

#include <optional>
#include <string>

namespace railwright {

/// A folder that has a project.godot.
struct GodotProject {
    std::string root;
    bool isGodot3 = false;
};

/// Returns the nearest Godot project that holds a folder, if there is one. Throws an Error if its file cannot be read.
[[nodiscard]] std::optional<GodotProject> godotProjectAround(const std::string& folder);

} // namespace railwright
