#pragma once

#include <string>
#include <vector>

namespace railwright {

/// Copies a runtime's files from one folder to another, and returns the names of those that it left alone because the
/// user has changed them. It knows its own copies, of any version, by the checksums that it keeps beside them.
/// Throws an Error that names the file if one cannot be written.
[[nodiscard]] std::vector<std::string> copyRuntime(const std::string& from, const std::string& to);

} // namespace railwright
