#pragma once

#include "core/scene/Mesh.h"

namespace railwright {

/// Far fewer triangles that look much like a large mesh, to draw while the view moves. They use its own vertices.
struct Coarse {
    static constexpr std::size_t mostTriangles = 60'000;

    /// One list for each of the mesh's batches; or none, if the mesh is small enough as it is.
    std::vector<std::vector<std::array<std::uint32_t, 3>>> batches;
};

/// Every vertex of an object in one cell of a grid stands for the first, so small triangles vanish and large ones
/// stay. The cells grow until few enough are left.
[[nodiscard]] Coarse coarsen(const Mesh& mesh);

} // namespace railwright
