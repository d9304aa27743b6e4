#include "core/scene/Model.h"

#include "core/scene/Triangle.h"

#include <embree3/rtcore.h>

namespace railwright {

namespace {

RTCDevice device() {
    // Never released: a model in a static or on a worker thread may outlive any owner we could give it.
    static RTCDevice shared = rtcNewDevice(nullptr);
    return shared;
}

/// The part of a ray within a box, or nothing if it misses.
std::optional<Ray> clipped(Ray ray, const Bounds& bounds) {
    const double margin = 1e-3 + 1e-5 * bounds.radius();
    for (const auto axis : coordinates) {
        const double low = (bounds.low.*axis - margin - ray.origin.*axis) / ray.direction.*axis;
        const double high = (bounds.high.*axis + margin - ray.origin.*axis) / ray.direction.*axis;
        ray.from = std::max(ray.from, std::min(low, high));
        ray.to = std::min(ray.to, std::max(low, high));
    }
    return ray.from <= ray.to && std::isfinite(ray.to) ? std::optional(ray) : std::nullopt;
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

void Model::forEachNear(Vec3 point, double reach, const std::function<void(std::size_t)>& visit) const {
    const Vec3 local = point - m_mesh.origin;
    const double rounding = 1e-6 * (length(local) + reach);
    RTCPointQuery query{static_cast<float>(local.x), static_cast<float>(local.y), static_cast<float>(local.z), 0,
                        static_cast<float>(reach + rounding)};
    RTCPointQueryContext context{};
    rtcInitPointQueryContext(&context);
    const auto* visitor = &visit;
    rtcPointQuery(
        m_scene.get(), &query, &context,
        [](RTCPointQueryFunctionArguments* found) {
            (**static_cast<decltype(visitor)*>(found->userPtr))(found->primID);
            return false;
        },
        static_cast<void*>(&visitor));
}

const SweepTree& Model::sweepTree() const {
    std::call_once(m_sweepTreeBuilt, [&] { m_sweepTree = std::make_unique<SweepTree>(device(), m_mesh); });
    return *m_sweepTree;
}

const Coarse& Model::coarse() const {
    std::call_once(m_coarsened, [&] { m_coarse = coarsen(m_mesh); });
    return m_coarse;
}

Touch Model::touching(SweepTree::Found found, Vec3 centre) const {
    const Triangle corners = m_mesh.cornersOf(found.triangle);
    const Vec3 place = nearestOn(corners, centre);
    return {place, unit(centre - place, unit(cross(corners[1] - corners[0], corners[2] - corners[0]))), found.distance,
            found.triangle};
}

std::optional<Touch> Model::nearest(Vec3 point, double reach) const {
    const std::optional<SweepTree::Found> found = sweepTree().nearest(point, reach);
    return found ? std::optional(touching(*found, point)) : std::nullopt;
}

std::optional<Touch> Model::sweep(const Ray& ray, double radius) const {
    const std::optional<SweepTree::Found> found = sweepTree().sweep(ray, radius);
    return found ? std::optional(touching(*found, ray.at(found->distance))) : std::nullopt;
}

} // namespace railwright
