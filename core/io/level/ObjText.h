#pragma once

#include "core/base/Maths.h"

#include <QByteArray>
#include <span>

namespace railwright {

/// The text of an OBJ file, as assimp should be given it.
struct ObjText {
    QByteArray bytes; ///< These may point into the bytes that `prepareObj` was given.
    Vec3 offset;      ///< What has been taken from every vertex's position.
};

/// Works around three faults of assimp. It loses the first line to a byte-order mark. It compares each object's name
/// with every earlier one, which it does not do for groups. And it reads positions as floats, which are half a metre
/// apart in survey coordinates. `bytes` may be changed. Throws an Error if there are too many triangles.
[[nodiscard]] ObjText prepareObj(std::span<char> bytes);

} // namespace railwright
