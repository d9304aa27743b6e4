#pragma once

#include <string>
#include <string_view>

namespace railwright {

// Paths are UTF-8. Each of these throws an Error that names the file and the cause.

/// Refuses a file of more than `mostMegabytes`.
[[nodiscard]] std::string readFile(const std::string& path, int mostMegabytes);

/// Refuses a path at which there is a folder, a pipe or a device.
void requireReplaceable(const std::string& path);
/// Atomic: the old file stays whole unless the new one is.
void writeFile(const std::string& path, std::string_view bytes);

[[nodiscard]] bool isFile(const std::string& path);
/// Whether two paths lead to one file that exists.
[[nodiscard]] bool isSameFile(const std::string& path, const std::string& other);

/// The real folder that holds a file, from which its relative paths count.
[[nodiscard]] std::string folderOf(const std::string& path);

} // namespace railwright
