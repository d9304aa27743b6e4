#pragma once

// Checks a file's node hierarchy without recursion, before anything walks it.

#include <cstdint>
#include <vector>

namespace railwright {

inline constexpr std::size_t deepestHierarchy = 25'000;

struct ParentLink {
    std::int64_t child = 0;
    std::int64_t parent = 0;
};

/// Throws an Error if `depth` is over `deepestHierarchy`.
void requireShallow(std::size_t depth);

/// Returns the number of links in the longest chain of nodes. Throws an Error if that is over `deepestHierarchy`, if a
/// node is its own ancestor, or if nodes with several parents would multiply into millions.
[[nodiscard]] std::size_t depthOfHierarchy(const std::vector<ParentLink>& links);

} // namespace railwright
