#include "core/scene/Model.h"

#include "core/scene/Triangle.h"

#include <embree3/rtcore.h>

#include <utility>

namespace railwright {

namespace {

RTCDevice device() {
    // Never released: a model in a static or on a worker thread may outlive any owner we could give it.
    static RTCDevice shared = rtcNewDevice(nullptr);
    return shared;
}

/// The part of a ray within `radius` of a box, or nothing if it misses.
std::optional<Ray> clipped(Ray ray, const Bounds& bounds, double radius = 0) {
    const double margin = radius + 1e-3 + 1e-5 * bounds.radius();
    for (const auto axis : coordinates) {
        const double low = (bounds.low.*axis - margin - ray.origin.*axis) / ray.direction.*axis;
        const double high = (bounds.high.*axis + margin - ray.origin.*axis) / ray.direction.*axis;
        ray.from = std::max(ray.from, std::min(low, high));
        ray.to = std::min(ray.to, std::max(low, high));
    }
    return ray.from <= ray.to && std::isfinite(ray.to) ? std::optional(ray) : std::nullopt;
}

/// Calls `visit` with every triangle that may be within `reach` of a point. It returns the reach that still matters.
template <class Visit>
void searchAround(RTCScene scene, Vec3 point, double reach, Visit visit) {
    struct Search {
        Visit& visit;
        double slack; ///< For the rounding of the point to floats.
    } search{visit, 1e-6 * (length(point) + reach)};
    RTCPointQuery query{static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z), 0,
                        static_cast<float>(reach + search.slack)};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    const auto found = [](RTCPointQueryFunctionArguments* arguments) {
        const Search& own = *static_cast<Search*>(arguments->userPtr);
        const auto next = static_cast<float>(own.visit(arguments->primID) + own.slack);
        return std::exchange(arguments->query->radius, next) != next;
    };
    rtcPointQuery(scene, &query, &context, found, &search);
}

} // namespace

Model::Model(Mesh mesh) : m_mesh(std::move(mesh)), m_scene(rtcNewScene(device()), rtcReleaseScene) {
    RTCGeometry geometry = rtcNewGeometry(device(), RTC_GEOMETRY_TYPE_TRIANGLE);
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, m_mesh.vertices.data(), 0,
                               sizeof(Vertex), m_mesh.vertices.size());
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, m_mesh.triangles.data(), 0,
                               sizeof(m_mesh.triangles[0]), m_mesh.triangles.size());
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(m_scene.get(), geometry);
    rtcReleaseGeometry(geometry);
    rtcSetSceneFlags(m_scene.get(), RTC_SCENE_FLAG_ROBUST); // Or rays slip between triangles.
    rtcCommitScene(m_scene.get());
}

std::optional<Touch> Model::cast(const Ray& ray) const {
    // Starting at the mesh's edge keeps the floats small, however far away the ray comes from.
    const std::optional<Ray> inside = clipped(ray, m_mesh.bounds);
    if (!inside)
        return std::nullopt;
    const Vec3 start = ray.at(inside->from) - m_mesh.origin;
    RTCRayHit query{};
    query.ray.org_x = static_cast<float>(start.x);
    query.ray.org_y = static_cast<float>(start.y);
    query.ray.org_z = static_cast<float>(start.z);
    query.ray.dir_x = static_cast<float>(ray.direction.x);
    query.ray.dir_y = static_cast<float>(ray.direction.y);
    query.ray.dir_z = static_cast<float>(ray.direction.z);
    query.ray.tfar = static_cast<float>(inside->to - inside->from);
    query.ray.mask = ~0U;
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    RTCIntersectContext context{};
    rtcInitIntersectContext(&context);
    rtcIntersect1(m_scene.get(), &context, &query);
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID)
        return std::nullopt;

    const auto [a, b, c] = m_mesh.cornersOf(query.hit.primID);
    const Vec3 normal = unit(cross(unit(b - a), unit(c - a)), -ray.direction);
    const double facing = dot(normal, ray.direction);
    const bool grazing = std::abs(facing) < 1e-4;
    const double metres = grazing ? inside->from + query.ray.tfar : dot(normal, a - ray.origin) / facing;
    return Touch{ray.at(metres), facing > 0 ? -normal : normal, metres, query.hit.primID, facing > 0};
}

std::optional<Touch> Model::nearest(Vec3 point, double reach) const {
    std::optional<Touch> best;
    searchAround(m_scene.get(), point - m_mesh.origin, reach, [&](std::size_t triangle) {
        const Triangle corners = m_mesh.cornersOf(triangle);
        const Vec3 place = nearestOn(corners, point);
        if (const double gap = distance(point, place); gap < reach) {
            reach = gap;
            best = {place, unit(point - place, unit(cross(corners[1] - corners[0], corners[2] - corners[0]))), gap,
                    triangle};
        }
        return reach;
    });
    return best;
}

std::optional<Touch> Model::sweep(const Ray& ray, double radius) const {
    // Each search covers every triangle that the sphere could meet in one stride, and the stride is as long as the
    // room that the search finds. The least stride keeps a sphere that skims a wall from crawling.
    const std::optional<Ray> inside = clipped(ray, m_mesh.bounds, radius);
    if (!inside)
        return std::nullopt;
    const double leastStride = std::max(0.75 * radius, (inside->to - inside->from) / 24);
    double first = ray.to;
    std::optional<std::size_t> met;
    for (double done = inside->from; done < std::min(first, inside->to);) {
        const Vec3 centre = ray.at(done);
        double room = radius + (first - done);
        searchAround(m_scene.get(), centre - m_mesh.origin, room, [&](std::size_t triangle) {
            const Triangle corners = m_mesh.cornersOf(triangle);
            const double gap = distance(centre, nearestOn(corners, centre));
            room = std::min(room, std::max(gap, radius + leastStride));
            if (gap <= radius + leastStride)
                if (const std::optional<double> metres = sweepOnto(corners, centre, ray.direction, radius);
                    metres && done + *metres < first) {
                    first = done + *metres;
                    met = triangle;
                }
            return room;
        });
        done += std::max(room - radius, leastStride);
    }
    if (!met)
        return std::nullopt;
    const Vec3 place = nearestOn(m_mesh.cornersOf(*met), ray.at(first));
    return Touch{place, unit(ray.at(first) - place, -ray.direction), first, *met};
}

} // namespace railwright
