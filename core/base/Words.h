#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace railwright {

/// fmt::join does the same, and adds seconds to the build of each library that uses it.
[[nodiscard]] inline std::string joined(const std::vector<std::string>& parts, std::string_view between) {
    std::string text;
    for (const std::string& part : parts)
        text.append(&part == parts.data() ? "" : between).append(part);
    return text;
}

} // namespace railwright
