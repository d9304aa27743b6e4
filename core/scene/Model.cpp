#include "core/scene/Model.h"

#include "core/scene/Embree.h"
#include "core/scene/Triangle.h"

namespace railwright {

namespace {

/// A mesh with no more triangles than this, such as a prop, gets no index. Embree's smallest takes about 100 kB.
constexpr std::size_t mostUnindexed = 12;

RTCDevice device() {
    // Never released: a model in a static or on a worker thread may outlive any owner we could give it.
    static RTCDevice shared = rtcNewDevice(nullptr);
    return shared;
}

using Found = SweepTree::Found;

/// Measures every triangle, and gives the one with the least measure under `limit`.
template <class Measure>
std::optional<Found> leastOfAll(const Mesh& mesh, double limit, const Measure& measure) {
    std::optional<Found> best;
    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle)
        if (const double value = measure(mesh.cornersOf(triangle)); value < (best ? best->distance : limit))
            best = {triangle, value};
    return best;
}

std::optional<Found> firstHit(const Mesh& mesh, const Ray& ray) {
    return leastOfAll(mesh, infinity,
                      [&](const Triangle& triangle) { return castOnto(triangle, ray).value_or(infinity); });
}

std::optional<Found> firstHitByEmbree(RTCScene scene, const Mesh& mesh, const Ray& ray) {
    const Vec3 start = ray.at(ray.from) - mesh.origin;
    RTCRayHit query{};
    query.ray.org_x = static_cast<float>(start.x);
    query.ray.org_y = static_cast<float>(start.y);
    query.ray.org_z = static_cast<float>(start.z);
    query.ray.dir_x = static_cast<float>(ray.direction.x);
    query.ray.dir_y = static_cast<float>(ray.direction.y);
    query.ray.dir_z = static_cast<float>(ray.direction.z);
    query.ray.tfar = static_cast<float>(ray.to - ray.from);
    query.ray.mask = ~0U;
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    intersect(scene, query);
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID)
        return std::nullopt;
    return Found{query.hit.primID, ray.from + query.ray.tfar};
}

} // namespace

Model::Model(Mesh mesh) : m_mesh(std::move(mesh)), m_scene(nullptr, rtcReleaseScene) {
    if (m_mesh.triangles.size() <= mostUnindexed)
        return;
    m_scene.reset(rtcNewScene(device()));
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
    const std::optional<Ray> inside = m_mesh.bounds.clip(ray, 1e-3 + 1e-5 * m_mesh.bounds.radius());
    if (!inside)
        return std::nullopt;
    const std::optional<Found> found =
        m_scene ? firstHitByEmbree(m_scene.get(), m_mesh, *inside) : firstHit(m_mesh, *inside);
    if (!found)
        return std::nullopt;

    const auto [a, b, c] = m_mesh.cornersOf(found->triangle);
    const Vec3 normal = unit(cross(unit(b - a), unit(c - a)), -ray.direction);
    const double facing = dot(normal, ray.direction);
    const double metres = std::abs(facing) < 1e-4 ? found->distance : dot(normal, a - ray.origin) / facing;
    return Touch{ray.at(metres), facing > 0 ? -normal : normal, metres, found->triangle, facing > 0};
}

void Model::forEachNear(Vec3 point, double reach, const std::function<void(std::size_t)>& visit) const {
    if (!m_scene) {
        for (std::size_t triangle = 0; triangle < m_mesh.triangles.size(); ++triangle)
            visit(triangle);
        return;
    }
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
    const auto gapTo = [&](const Triangle& triangle) { return distance(point, nearestOn(triangle, point)); };
    const std::optional<Found> found = m_scene ? sweepTree().nearest(point, reach) : leastOfAll(m_mesh, reach, gapTo);
    return found ? std::optional(touching(*found, point)) : std::nullopt;
}

std::optional<Touch> Model::sweep(const Ray& ray, double radius) const {
    const auto travelTo = [&](const Triangle& triangle) {
        return sweepOnto(triangle, ray.origin, ray.direction, radius).value_or(infinity);
    };
    const std::optional<Found> found = m_scene ? sweepTree().sweep(ray, radius) : leastOfAll(m_mesh, ray.to, travelTo);
    return found ? std::optional(touching(*found, ray.at(found->distance))) : std::nullopt;
}

} // namespace railwright
