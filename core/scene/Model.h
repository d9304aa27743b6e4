#pragma once

#include "core/scene/Mesh.h"

#include <optional>

struct RTCSceneTy;

namespace railwright {

/// A place on a mesh, in the mesh's own space.
struct Touch {
    Vec3 position;
    Vec3 normal; ///< The triangle's, on the side that the query came from.
    double distance = 0;
    std::size_t triangle = 0;
};

/// A mesh with an Embree index over it. Both sides of a triangle count. Any thread may query it.
class Model {
public:
    explicit Model(Mesh mesh);

    [[nodiscard]] const Mesh& mesh() const { return m_mesh; }

    /// The first triangle on the ray. Embree finds it in floats, and the place on it is then worked out in doubles.
    [[nodiscard]] std::optional<Touch> cast(const Ray& ray) const;

private:
    Mesh m_mesh;
    std::unique_ptr<RTCSceneTy, void (*)(RTCSceneTy*)> m_scene;
};

} // namespace railwright
