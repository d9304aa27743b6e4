#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace railwright {

/// The contents of files, by their paths within a runtime's folder.
using RuntimeFiles = std::map<std::string, std::string>;

/// Reads every file under a folder.
[[nodiscard]] RuntimeFiles readRuntime(const std::string& folder);

/// Copies a runtime's files from one folder to another, and returns the names of the files that were left alone because
/// the user has changed them. Unchanged copies of any version are recognised by checksums that are kept beside the
/// copies. Throws an Error that names the file if a file cannot be written. `adjust` may change the files before they
/// are written.
[[nodiscard]] std::vector<std::string> copyRuntime(const std::string& from, const std::string& to,
                                                   const std::function<void(RuntimeFiles&)>& adjust = {});

} // namespace railwright
