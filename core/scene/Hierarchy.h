#pragma once

// How deep a file's nodes go, found without recursion. assimp recurses through them, so it needs to be known first.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace railwright {

inline constexpr std::size_t deepestHierarchy = 25'000;

struct ParentLink {
    std::int64_t child = 0;
    std::int64_t parent = 0;
};

/// The number of links in the longest chain. Throws an Error that names the file if that is over the limit, if a node
/// is its own ancestor, or if nodes with several parents would multiply into millions.
[[nodiscard]] std::size_t depthOfHierarchy(const std::vector<ParentLink>& links, const std::string& path);

/// The same for the bytes of an FBX file, in binary or in text. The nesting of its records counts too.
[[nodiscard]] std::size_t depthOfFbx(std::string_view bytes, const std::string& path);

} // namespace railwright
