#pragma once

#include "core/io/level/InputFile.h"

#include <functional>
#include <string>
#include <string_view>

namespace railwright {

// File access. Paths are UTF-8. A function that fails throws an Error that names the file and the cause.
// Reading is in InputFile.h, because the readers of levels need it too.

/// Throws an Error if there is a folder, a pipe or a device at the path.
void requireReplaceable(const std::string& path);
/// Writes a file atomically: the old file stays intact unless the new file is written completely.
void writeFile(const std::string& path, std::string_view bytes);

/// Moves a file within its disk, over any that is at `to`.
void moveFile(const std::string& from, const std::string& to);

/// Takes the next bytes of something that is being written.
using Output = std::function<void(std::string_view bytes)>;
/// Writes a file atomically from what `produce` gives to its Output. If `produce` throws, the old file stays.
void streamToFile(const std::string& path, const std::function<void(const Output&)>& produce);
/// Returns everything that `produce` gives to its Output.
[[nodiscard]] std::string streamToString(const std::function<void(const Output&)>& produce);

[[nodiscard]] bool isFile(const std::string& path);
/// Whether two paths lead to the same existing file.
[[nodiscard]] bool isSameFile(const std::string& path, const std::string& other);

/// Returns the canonical path of the folder that holds a file. Relative paths in the file start from that folder.
[[nodiscard]] std::string folderOf(const std::string& path);

/// Returns a path in the form that a project holds: absolute, and through its folder's canonical path.
[[nodiscard]] std::string wholePathOf(const std::string& path);

} // namespace railwright
