#pragma once

#include "core/scene/Mesh.h"

namespace railwright {

/// Whether a triangle that a ray hits is drawn there, and is opaque enough to hide what is behind it. The ray is in
/// the mesh's space. model.frag makes the same decision for each pixel.
[[nodiscard]] bool blocksSight(const Mesh& mesh, std::size_t triangle, const JointTransforms* pose, const Ray& ray);

/// Whether every triangle of a mesh blocks sight from both sides, so that `blocksSight` need not be asked.
[[nodiscard]] bool alwaysBlocksSight(const Mesh& mesh);

} // namespace railwright
