#include "core/scene/Model.h"

#include "core/scene/Embree.h"
#include "core/scene/Sight.h"
#include "core/scene/Triangle.h"

namespace railwright {

namespace {

/// A mesh with no more triangles than this, such as a prop, gets no index. Embree's smallest index takes about 100 kB.
constexpr std::size_t mostUnindexed = 12;

RTCDevice device() {
    // The device is never released, because a model in a static or on a worker thread could outlive any owner of the
    // device.
    static RTCDevice shared = [] {
        RTCDevice made = rtcNewDevice(nullptr);
        throwIfEmbreeFailed(made);
        return made;
    }();
    return shared;
}

using Found = SweepTree::Found;

/// Returns a test of whether a box comes within `margin` of a ray, no further along it than a given distance.
auto alongRay(const Ray& ray, double margin) {
    return [=](const Bounds& box, double most) {
        return box.clip({ray.origin, ray.direction, ray.from, std::min(ray.to, most)}, margin).has_value();
    };
}

std::optional<Found> firstHitByEmbree(RTCScene scene, const Mesh& mesh, const Ray& ray, RayContext context) {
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
    intersect(scene, query, context);
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID)
        return std::nullopt;
    return Found{query.hit.primID, ray.from + query.ray.tfar};
}

} // namespace

Model::Model(Mesh mesh)
    : m_mesh(std::move(mesh)), m_alwaysBlocksSight(alwaysBlocksSight(m_mesh)), m_scene(nullptr, rtcReleaseScene) {
    if (!m_mesh.skin.vertices.empty())
        m_skinTree = std::make_unique<SkinTree>(m_mesh);
    if (m_mesh.triangles.size() <= mostUnindexed)
        return;
    m_scene.reset(rtcNewScene(device()));
    RTCGeometry geometry = rtcNewGeometry(device(), RTC_GEOMETRY_TYPE_TRIANGLE);
    throwIfEmbreeFailed(device());
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, m_mesh.vertices.data(), 0,
                               sizeof(Vertex), m_mesh.vertices.size());
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, m_mesh.triangles.data(), 0,
                               sizeof(m_mesh.triangles[0]), m_mesh.triangles.size());
    rtcSetGeometryIntersectFilterFunction(geometry, filterHit);
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(m_scene.get(), geometry);
    rtcReleaseGeometry(geometry);
    rtcSetSceneFlags(m_scene.get(), RTC_SCENE_FLAG_ROBUST); // Without this flag, rays slip between triangles.
    rtcCommitScene(m_scene.get());
    throwIfEmbreeFailed(device());
}

template <class MayBeat, class Measure>
std::optional<Found> Model::least(const JointTransforms* pose, double limit, const MayBeat& mayBeat,
                                  const Measure& measure) const {
    std::optional<Found> best;
    const auto consider = [&](std::size_t triangle) {
        if (const double value = measure(triangle); value < limit)
            best = {triangle, limit = value};
    };
    if (pose != nullptr)
        m_skinTree->forEach(*pose, [&](const Bounds& box) { return mayBeat(box, limit); }, consider);
    for (std::size_t triangle = 0; pose == nullptr && triangle < m_mesh.triangles.size(); ++triangle)
        consider(triangle);
    return best;
}

std::optional<MeshPoint> Model::cast(const Ray& ray, RoleFilter filter, const JointTransforms* pose) const {
    // Starting the ray at the mesh's bounds keeps the floats small, however far away the ray comes from.
    const std::optional<Ray> inside =
        pose != nullptr ? ray : m_mesh.bounds.clip(ray, 1e-3 + 1e-5 * m_mesh.bounds.radius());
    if (!inside)
        return std::nullopt;
    const bool testsSight = filter.surfaces == Surfaces::Seen && !m_alwaysBlocksSight;
    const auto counts = [&](std::size_t triangle) {
        return filter.accepts(m_mesh, triangle) && (!testsSight || blocksSight(m_mesh, triangle, pose, ray));
    };
    const auto distanceTo = [&](std::size_t triangle) {
        const std::optional<double> metres = castOnto(m_mesh.cornersOf(triangle, pose), *inside);
        return metres && counts(triangle) ? *metres : infinity;
    };
    const std::function<bool(std::size_t)> accepts = std::cref(counts);
    const RayContext context{.accepts = testsSight || !filter.acceptsAll() ? &accepts : nullptr};
    const std::optional<Found> found = m_scene && pose == nullptr
                                           ? firstHitByEmbree(m_scene.get(), m_mesh, *inside, context)
                                           : least(pose, infinity, alongRay(ray, 1e-7), distanceTo);
    if (!found)
        return std::nullopt;

    const auto [a, b, c] = m_mesh.cornersOf(found->triangle, pose);
    const Vec3 normal = unit(cross(unit(b - a), unit(c - a)), -ray.direction);
    const double facing = dot(normal, ray.direction);
    const double metres = std::abs(facing) < 1e-4 ? found->distance : dot(normal, a - ray.origin) / facing;
    return MeshPoint{ray.at(metres), facing > 0 ? -normal : normal, metres, found->triangle, facing > 0};
}

void Model::forEachNear(Vec3 point, double reach, const std::function<void(std::size_t)>& visit,
                        const JointTransforms* pose) const {
    if (pose != nullptr) {
        m_skinTree->forEach(*pose, [&](const Bounds& box) { return box.isNear(point, reach); }, visit);
        return;
    }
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

const DrawMesh& Model::drawMesh() const {
    std::call_once(m_drawMeshBuilt, [&] { m_drawMesh = drawMeshOf(m_mesh); });
    return m_drawMesh;
}

MeshPoint Model::touching(SweepTree::Found found, Vec3 centre, const JointTransforms* pose) const {
    const Triangle corners = m_mesh.cornersOf(found.triangle, pose);
    const Vec3 place = nearestOn(corners, centre);
    return {place, unit(centre - place, unit(cross(corners[1] - corners[0], corners[2] - corners[0]))), found.distance,
            found.triangle};
}

std::optional<MeshPoint> Model::nearest(Vec3 point, double reach, RoleFilter filter,
                                        const JointTransforms* pose) const {
    const auto gapTo = [&](std::size_t triangle) {
        return filter.accepts(m_mesh, triangle) ? distance(point, nearestOn(m_mesh.cornersOf(triangle, pose), point))
                                                : infinity;
    };
    const std::optional<Found> found =
        m_scene && pose == nullptr
            ? sweepTree().nearest(point, reach, filter)
            : least(pose, reach, [&](const Bounds& box, double most) { return box.isNear(point, most); }, gapTo);
    return found ? std::optional(touching(*found, point, pose)) : std::nullopt;
}

std::optional<MeshPoint> Model::sweep(const Ray& ray, double radius, RoleFilter filter,
                                      const JointTransforms* pose) const {
    const auto travelTo = [&](std::size_t triangle) {
        return filter.accepts(m_mesh, triangle)
                   ? sweepOnto(m_mesh.cornersOf(triangle, pose), ray.origin, ray.direction, radius).value_or(infinity)
                   : infinity;
    };
    const std::optional<Found> found =
        m_scene && pose == nullptr
            ? sweepTree().sweep(ray, radius, filter)
            : least(pose, ray.to, alongRay({ray.origin, ray.direction, 0, ray.to}, radius), travelTo);
    return found ? std::optional(touching(*found, ray.at(found->distance), pose)) : std::nullopt;
}

} // namespace railwright
