#include "core/scene/Triangle.h"

namespace railwright {

namespace {

/// A sphere that approaches a surface by no more than this, for each unit of travel, counts as sliding along the
/// surface. Rounding alone can cause so small an approach.
constexpr double grazing = 1e-6;

/// Whether a point projects onto the triangle. `normal` is the normal that the triangle's winding gives.
bool isOver(const Triangle& triangle, Vec3 normal, Vec3 point) {
    const auto& [a, b, c] = triangle;
    return dot(cross(b - a, point - a), normal) >= 0 && dot(cross(c - b, point - b), normal) >= 0 &&
           dot(cross(a - c, point - c), normal) >= 0;
}

/// Returns the `t` at which `offset + velocity * t` first comes within `radius` of the origin while approaching the
/// origin, or infinity if there is no such `t`.
double entry(Vec3 offset, Vec3 velocity, double radius) {
    const double closing = -dot(offset, velocity);
    const double squared = dot(velocity, velocity);
    const double room = closing * closing - squared * (dot(offset, offset) - radius * radius);
    if (closing <= 0 || room <= grazing * grazing * radius * radius)
        return infinity;
    return std::max(closing - std::sqrt(room), 0.0) / squared;
}

} // namespace

Vec3 nearestOn(const Triangle& triangle, Vec3 point) {
    const Vec3 normal = cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    if (isOver(triangle, normal, point))
        return point - normal * (dot(point - triangle[0], normal) / dot(normal, normal));
    Vec3 best = triangle[0];
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const Vec3 start = triangle[corner];
        const Vec3 edge = triangle[(corner + 1) % 3] - start;
        const Vec3 onEdge = start + edge * std::clamp(dot(point - start, edge) / dot(edge, edge), 0.0, 1.0);
        if (dot(point - onEdge, point - onEdge) < dot(point - best, point - best))
            best = onEdge;
    }
    return best;
}

std::optional<double> castOnto(const Triangle& triangle, const Ray& ray) {
    constexpr double overlap = 1e-9; // Without this overlap, rounding lets a ray slip between two triangles.
    const Vec3 first = triangle[1] - triangle[0];
    const Vec3 second = triangle[2] - triangle[0];
    const Vec3 normal = cross(first, second);
    const double facing = dot(normal, ray.direction);
    const Vec3 offset = triangle[0] - ray.origin;
    const double metres = dot(normal, offset) / facing;
    if (facing == 0 || metres < ray.from || metres > ray.to)
        return std::nullopt;
    const Vec3 lever = cross(offset, ray.direction);
    const double u = dot(lever, second) / facing;
    const double v = -dot(lever, first) / facing;
    return u >= -overlap && v >= -overlap && u + v <= 1 + overlap ? std::optional(metres) : std::nullopt;
}

std::optional<double> sweepOnto(const Triangle& triangle, Vec3 centre, Vec3 direction, double radius) {
    // Along a line, the distance to a convex shape only falls and then rises. So a sphere that is not approaching the
    // triangle at the start never will.
    const Vec3 away = centre - nearestOn(triangle, centre);
    const double gap = length(away);
    if (dot(away, direction) >= -grazing * gap)
        return std::nullopt;
    if (gap <= radius)
        return 0;

    // Rounding can put a sphere that just touches slightly inside or slightly outside, so the code below counts both
    // cases as a hit at 0.
    const Vec3 winding = cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    const Vec3 normal = winding / std::copysign(length(winding), dot(winding, centre - triangle[0]));
    const double height = dot(normal, centre - triangle[0]);
    if (const double closing = -dot(normal, direction); closing > grazing)
        if (const double metres = std::max(height - radius, 0.0) / closing;
            isOver(triangle, winding, centre + direction * metres))
            return metres;

    double first = infinity;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const Vec3 offset = centre - triangle[corner];
        const Vec3 edge = triangle[(corner + 1) % 3] - triangle[corner];
        const Vec3 along = unit(edge);
        first = std::min(first, entry(offset, direction, radius));
        const double metres = entry(across(offset, along), across(direction, along), radius);
        if (const double at = dot(offset + direction * metres, along); at >= 0 && at <= dot(edge, along))
            first = std::min(first, metres);
    }
    return first < infinity ? std::optional(first) : std::nullopt;
}

} // namespace railwright
