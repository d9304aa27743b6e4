#pragma once

#include <QFile>
#include <string>

namespace railwright {

/// With every instance counted.
inline constexpr std::size_t mostTriangles = 10'000'000;

/// Throws an Error that names the file if that is too many.
void requireFewEnough(std::size_t triangles, const std::string& path);

struct Preflight {
    /// Bytes for assimp to read in place of the file's, or none. They may point into the file, which must stay open.
    QByteArray substitute;
    std::size_t depth = 0; ///< The length of the longest chain of nodes.
};

/// Opens a file and has a quick look at it before assimp does. Throws an Error if it is too large or too deep, or uses
/// something that assimp would misread without a word.
[[nodiscard]] Preflight preflight(QFile& file);

} // namespace railwright
