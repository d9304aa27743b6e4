#pragma once

#include "core/scene/Mesh.h"

namespace railwright {

/// Centred on the origin.
[[nodiscard]] Mesh boxMesh(Vec3 size, Colour colour);

/// A subject: a capsule that stands on the origin, with a visor to show that it faces -Z.
[[nodiscard]] Mesh figureMesh(double height);

/// The radius of that capsule.
[[nodiscard]] constexpr double figureRadius(double height) {
    return height / 6;
}

} // namespace railwright
