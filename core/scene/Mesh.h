#pragma once

#include "core/base/Colour.h"
#include "core/base/Maths.h"

#include <cstdint>
#include <string>
#include <vector>

namespace railwright {

/// Laid out as both Embree and the viewport read it.
struct Vertex {
    std::array<float, 3> position{}; ///< Metres from the mesh's origin.
    Colour colour;
    std::array<float, 2> uv{}; ///< From the texture's bottom left corner.
    float object = 0;          ///< Its index in `Mesh::objects`.
};

struct Texture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels; ///< sRGB, four bytes each, from the top left corner. Empty for no texture.
};

/// A run of triangles that share a base-colour texture, or have none.
struct Batch {
    std::uint32_t firstTriangle = 0;
    std::uint32_t triangleCount = 0;
    Texture texture;
};

/// Triangles in metres with +Y up.
struct Mesh {
    /// Vertices are floats, so they count from here to stay exact in a level that lies far from its own origin.
    Vec3 origin;
    Bounds bounds;
    std::vector<Vertex> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    std::vector<Batch> batches;
    std::vector<std::string> objects; ///< Their names; an empty one goes by the name of the whole.

    [[nodiscard]] Vec3 positionOf(std::uint32_t vertex) const {
        const auto& [x, y, z] = vertices[vertex].position;
        return origin + Vec3{x, y, z};
    }

    [[nodiscard]] std::array<Vec3, 3> cornersOf(std::size_t triangle) const {
        const auto& [a, b, c] = triangles[triangle];
        return {positionOf(a), positionOf(b), positionOf(c)};
    }

    [[nodiscard]] std::size_t objectOf(std::size_t triangle) const {
        return static_cast<std::size_t>(vertices[triangles[triangle][0]].object);
    }

    std::uint32_t addVertex(Vec3 position, Colour colour) {
        bounds.add(position);
        const Vec3 offset = position - origin;
        vertices.push_back(
            {{static_cast<float>(offset.x), static_cast<float>(offset.y), static_cast<float>(offset.z)}, colour});
        return static_cast<std::uint32_t>(vertices.size() - 1);
    }
};

} // namespace railwright
