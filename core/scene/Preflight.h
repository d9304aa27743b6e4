#pragma once

#include <string>

namespace railwright {

/// With every instance counted.
inline constexpr std::size_t mostTriangles = 10'000'000;

/// Throws an Error that names the file if that is too many.
void requireFewEnough(std::size_t triangles, const std::string& path);

/// A quick look at a file before assimp reads it. Throws an Error if it is too large, or uses something that assimp
/// would misread without a word. assimp 5.2 also takes a KHR_animation_pointer channel for the movement of some other
/// node, and loses an OBJ's first line to a byte-order mark. For a file with either, this gives the bytes to read
/// instead, and otherwise nothing.
[[nodiscard]] std::string preflight(const std::string& path);

} // namespace railwright
