#pragma once

#include "core/scene/Mesh.h"
#include <railwright/SubjectPose.h>

namespace railwright {

/// Makes a box that is centred on the origin.
[[nodiscard]] Mesh boxMesh(Vec3 size, Colour colour);

/// Makes the mesh of a subject: a capsule that stands on the origin, with a visor to show that it faces -Z.
[[nodiscard]] Mesh figureMesh(double height, Colour colour);

using runtime::figureRadius;

} // namespace railwright
