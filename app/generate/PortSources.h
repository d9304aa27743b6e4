#pragma once

// Generates the parts of the C#, GDScript and JavaScript runtimes that only repeat the editor's own tables. Each
// function returns the whole text of one file.

#include <map>
#include <string>

namespace railwright::generate {

/// The settings files declare the types of a camera's settings, and list the engines with the spaces that they share.
[[nodiscard]] std::string cSharpSettings();
[[nodiscard]] std::string gdScriptSettings();
[[nodiscard]] std::string javaScriptSettings();

/// The bodies files list each body's name and traits, and the port's class for that body.
[[nodiscard]] std::string cSharpBodies();
[[nodiscard]] std::string gdScriptBodies();
[[nodiscard]] std::string javaScriptBodies();

/// Returns a .meta file for each of a Unity package's files and folders, all by their paths in the package. Unity
/// ignores whatever has none in a package that comes from git. Each id follows from its path, so it never changes.
[[nodiscard]] std::map<std::string, std::string> unityMetaFiles(const std::map<std::string, std::string>& package);

} // namespace railwright::generate
