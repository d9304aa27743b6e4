#pragma once

// Changes to the text of OBJ files and material libraries, which work around faults of assimp.

#include "core/base/Maths.h"

#include <string>

namespace railwright {

/// Removes a byte-order mark, to which assimp would lose the first line, and the blanks at both ends of each line.
/// assimp would skip an indented statement, and keep trailing blanks as part of a name. Every line then ends in "\n".
void tidyLines(std::string& text);

/// Tidies the lines of an OBJ file, and turns its objects into groups, because assimp compares each object's name with
/// every earlier one. assimp also reads positions as floats, which are half a metre apart in survey coordinates, so
/// this returns an offset that it has taken from every vertex. Throws an Error if there are too many triangles.
[[nodiscard]] Vec3 prepareObj(std::string& text);

} // namespace railwright
