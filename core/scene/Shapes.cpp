#include "core/scene/Shapes.h"

namespace railwright {

namespace {

void addQuad(Mesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    mesh.triangles.push_back({a, b, c});
    mesh.triangles.push_back({a, c, d});
}

void addBox(Mesh& mesh, Vec3 centre, Vec3 size, Colour colour) {
    const Bounds box{centre - size / 2, centre + size / 2};
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (unsigned corner = 0; corner < 8; ++corner)
        mesh.addVertex(box.corner(corner), colour);
    constexpr std::array<std::array<std::uint32_t, 4>, 6> faces{
        {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
    for (const auto& [a, b, c, d] : faces)
        addQuad(mesh, first + a, first + b, first + c, first + d);
}

void addCapsule(Mesh& mesh, double height, double radius, Colour colour) {
    constexpr std::uint32_t sides = 32;
    constexpr std::uint32_t ringsInCap = 8;
    for (std::uint32_t ring = 0; ring < 2 * ringsInCap + 2; ++ring) {
        const bool top = ring > ringsInCap;
        const double latitude = radians(90.0 * (ring - (top ? 1 : 0)) / ringsInCap - 90);
        const double y = (top ? height - radius : radius) + radius * std::sin(latitude);
        for (std::uint32_t side = 0; side < sides; ++side) {
            const std::uint32_t vertex =
                mesh.addVertex(heading(360.0 * side / sides) * (radius * std::cos(latitude)) + worldUp * y, colour);
            mesh.vertices[vertex].setNormal(heading(360.0 * side / sides) * std::cos(latitude) +
                                            worldUp * std::sin(latitude));
            const std::uint32_t next = ring * sides + (side + 1) % sides;
            if (ring > 0)
                addQuad(mesh, vertex - sides, next - sides, next, vertex);
        }
    }
}

Mesh finished(Mesh mesh) {
    mesh.batches = {{.triangleCount = static_cast<std::uint32_t>(mesh.triangles.size())}};
    mesh.objects = {{.bounds = mesh.bounds}};
    return mesh;
}

} // namespace

Mesh boxMesh(Vec3 size, Colour colour) {
    Mesh mesh;
    addBox(mesh, {}, size, colour);
    return finished(std::move(mesh));
}

Mesh figureMesh(double height, Colour colour) {
    const double radius = figureRadius(height);
    Mesh mesh;
    addCapsule(mesh, height, radius, colour);
    addBox(mesh, {0, height - 1.1 * radius, -0.75 * radius}, Vec3{1.2, 0.45, 0.7} * radius, Colour::of(0x2b3140));
    return finished(std::move(mesh));
}

} // namespace railwright
