#pragma once

// How every reader gets at a user's file. Paths are UTF-8.

#include <string>

namespace railwright {

/// The most that a level's file, or a file that it refers to, may hold.
inline constexpr int mostLevelMegabytes = 1024;

/// If nothing is at `path`, but a file is there under another letter case, returns a sentence that gives its spelling,
/// with a full stop and a space in front. Otherwise returns an empty string.
[[nodiscard]] std::string letterCaseHint(const std::string& path);

/// Says why there is no file at `path`, in words that can follow the path and a colon.
[[nodiscard]] std::string whyNoFileAt(const std::string& path);

/// Throws an Error that names the path and the cause, unless there is an ordinary file at `path`.
void requireFile(const std::string& path);

/// Returns a copy of the contents of a file or a pipe. Throws an Error that names the file if it cannot be read, holds
/// more than `mostMegabytes`, or changes while it is being read.
[[nodiscard]] std::string readFile(const std::string& path, int mostMegabytes);

/// Reads a level's file or one of its buffers. Also throws an Error if that is empty, or is not an ordinary file.
[[nodiscard]] std::string readLevelBytes(const std::string& path);

/// Returns a path's file extension, in lower case and without the dot.
[[nodiscard]] std::string suffixOf(const std::string& path);

} // namespace railwright
