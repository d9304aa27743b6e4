#include "core/check/measures/NearVolume.h"

#include "core/scene/View.h"

namespace railwright {

namespace {

/// Returns the least distance between the line segment `from`-`to` and the edge `start`-`end`.
double gapBetween(Vec3 from, Vec3 to, Vec3 start, Vec3 end) {
    const auto shareAlong = [](Vec3 offset, Vec3 way) {
        return dot(way, way) > 0 ? std::clamp(dot(offset, way) / dot(way, way), 0.0, 1.0) : 0;
    };
    const Vec3 nearLine = lerp(from, to, shareAlong(start - from, across(to - from, unit(end - start))));
    const Vec3 onEdge = lerp(start, end, shareAlong(nearLine - start, end - start));
    return distance(onEdge, lerp(from, to, shareAlong(onEdge - from, to - from)));
}

} // namespace

NearVolume::NearVolume(const runtime::Frame& frame) {
    const Vec3 middle = frame.position + forwardOf(frame.rotation) * frame.nearPlane;
    const Pixel half = halfSizeOf(frame) * frame.nearPlane;
    const Vec3 right = rightOf(frame.rotation) * half.x;
    const Vec3 up = upOf(frame.rotation) * half.y;
    m_points = {frame.position, middle + right + up, middle - right + up, middle - right - up, middle + right - up};
}

bool NearVolume::isClearOf(const Triangle& triangle, const NearVolume& other, double margin) const {
    const Vec3 eye = m_points[0];
    const auto separates = [&](Vec3 axis) {
        const auto along = [&](Vec3 point) { return dot(point - eye, axis); };
        const auto [low, high] = std::minmax({along(triangle[0]), along(triangle[1]), along(triangle[2])});
        double least = 0;
        double most = 0;
        for (std::size_t index = 0; index < m_points.size(); ++index) {
            least = std::min({least, along(m_points[index]), along(other.m_points[index])});
            most = std::max({most, along(m_points[index]), along(other.m_points[index])});
        }
        const double gap = std::max(low - most, least - high);
        return gap > 0 && gap * gap > margin * margin * dot(axis, axis);
    };

    // The separating axis test: two convex shapes that do not touch are separated by a face of one shape, or by a plane
    // that is parallel to an edge of each.
    const std::array sides{triangle[1] - triangle[0], triangle[2] - triangle[1], triangle[0] - triangle[2]};
    const std::array edges{m_points[1] - eye,      m_points[2] - eye,         m_points[3] - eye,
                           m_points[4] - eye,      m_points[2] - m_points[1], m_points[3] - m_points[2],
                           other.m_points[0] - eye};
    if (separates(cross(sides[0], sides[1])) || separates(cross(edges[4], edges[5])))
        return true;
    for (std::size_t face = 0; face < 4; ++face)
        if (separates(cross(edges[face], edges[(face + 1) % 4])))
            return true;
    return std::ranges::any_of(edges, [&](Vec3 edge) {
        return std::ranges::any_of(sides, [&](Vec3 side) { return separates(cross(edge, side)); });
    });
}

NearSweep::NearSweep(const runtime::Frame& from, const runtime::Frame& to)
    : m_from(from), m_to(to), m_first{0, NearVolume(from)}, m_last{1, NearVolume(to)} {
    const double radius = std::max(m_first.volume.radius(), m_last.volume.radius());
    const double turned = radians(angleBetween(from.rotation, to.rotation));
    const double grown = std::abs(m_last.volume.radius() - m_first.volume.radius());
    // The tolerance is half a millimetre, or less for the small near plane of a miniature scene.
    m_tolerance = std::min(0.0005, std::min(from.nearPlane, to.nearPlane) / 200);
    m_travel = distance(from.position, to.position) + radius * turned + 2 * grown;
    m_maxDeviation = radius * turned * turned / 8 + grown * (turned + 2 * grown / radius);
}

double NearSweep::reach() const {
    return distance(m_from.position, m_to.position) / 2 + std::max(m_first.volume.radius(), m_last.volume.radius()) +
           m_tolerance;
}

NearSweep::Sample NearSweep::sampleAt(double share) const {
    runtime::Frame frame = mix(m_from, m_to, share);
    frame.nearPlane = std::lerp(m_from.nearPlane, m_to.nearPlane, share);
    return {share, NearVolume(frame)};
}

std::optional<double> NearSweep::search(const Triangle& triangle, const Sample& from, const Sample& to) const {
    const double part = std::abs(to.share - from.share);
    if (from.volume.isClearOf(triangle, to.volume, m_maxDeviation * part * part))
        return std::nullopt;
    if (!(m_travel * part > m_tolerance) || !from.volume.isClearOf(triangle, from.volume, 0))
        return from.share;
    const Sample middle = sampleAt((from.share + to.share) / 2);
    const std::optional<double> early = search(triangle, from, middle);
    return early ? early : search(triangle, middle, to);
}

std::optional<std::pair<double, double>> NearSweep::touch(const Triangle& triangle) const {
    const std::optional<double> first = search(triangle, m_first, m_last);
    if (!first)
        return std::nullopt;
    return std::pair(*first, std::max(*first, search(triangle, m_last, m_first).value_or(0)));
}

double NearSweep::gapTo(const Triangle& triangle) const {
    const Vec3 from = m_from.position;
    const Vec3 to = m_to.position;
    const Vec3 normal = cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    const double before = dot(from - triangle[0], normal);
    const double after = dot(to - triangle[0], normal);
    double gap = infinity;
    for (const Vec3 eye : {from, to, (before < 0) != (after < 0) ? lerp(from, to, before / (before - after)) : to})
        gap = std::min(gap, distance(eye, nearestOn(triangle, eye)));
    for (std::size_t corner = 0; corner < 3; ++corner)
        gap = std::min(gap, gapBetween(from, to, triangle[corner], triangle[(corner + 1) % 3]));
    return gap < 1e-6 ? 0 : gap;
}

std::optional<std::string> enclosingObject(const SceneSnapshot& obstacles, Vec3 point, double reach) {
    const PlacedModel* placed = obstacles.enclosingModel(point, reach, Surfaces::Clipping);
    if (placed == nullptr)
        return std::nullopt;
    const std::optional<Hit> wall = placed->cast({point, heading(1)}, Surfaces::Clipping);
    return wall ? wall->object : placed->name;
}

std::optional<std::string> objectClippedBy(const runtime::Frame& frame, const SceneSnapshot& obstacles) {
    const NearVolume volume(frame);
    std::optional<std::string> touched;
    double least = volume.radius();
    obstacles.forEachTriangleNear(frame.position, volume.radius(), Surfaces::Clipping,
                                  [&](const Triangle& triangle, const PlacedModel& placed, std::size_t index) {
                                      const double gap = distance(nearestOn(triangle, frame.position), frame.position);
                                      if (gap >= least || volume.isClearOf(triangle, volume, 0))
                                          return;
                                      least = gap;
                                      touched = placed.nameOf(placed.model->mesh().objectOf(index));
                                  });
    return touched ? touched : enclosingObject(obstacles, frame.position, thickestWall);
}

} // namespace railwright
