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

/// The files that an update has left as they were, by their paths within the runtime's folder.
struct KeptFiles {
    /// Files that differ from the runtime's, in a folder that has no checksums. If there are any, nothing was changed.
    std::vector<std::string> unknown;
    std::vector<std::string> edited;  ///< Edited files that the runtime has another version of.
    std::vector<std::string> retired; ///< Edited files that the runtime no longer has.
};

/// Makes a folder hold `files`, and removes what an earlier update wrote that is not among them. A file is replaced or
/// removed only if it still has the checksum that the folder's `.checksums` records for it. `isAnotherRuntimes` says
/// which recorded files are no business of this update. Throws an Error that names a file that cannot be changed.
[[nodiscard]] KeptFiles updateRuntime(const std::string& folder, const RuntimeFiles& files,
                                      const std::function<bool(const std::string&)>& isAnotherRuntimes);

} // namespace railwright
