#include "core/tools/navigate/Cutaway.h"

namespace railwright {
namespace {

/// A horizontal triangle with enough headroom to stand on.
struct FloorSample {
    double height = 0;
    double ceiling = infinity; ///< The height of the surface above the triangle.
    double area = 0;           ///< The floor area that this sample represents, in square metres.
};

std::vector<FloorSample> floorsOf(const SceneSnapshot& scenery) {
    constexpr double standingRoom = 1.8;
    constexpr std::size_t samples = 4000;

    std::vector<FloorSample> floors;
    for (const PlacedModel& placed : scenery.models()) {
        const Mesh& mesh = placed.model->mesh();
        const std::size_t stride = mesh.triangles.size() / samples + 1;
        for (std::size_t triangle = 0; triangle < mesh.triangles.size(); triangle += stride) {
            const auto [a, b, c] = mesh.cornersOf(triangle);
            const Vec3 normal = placed.placement.rotation * cross(b - a, c - a) * std::pow(placed.placement.scale, 2);
            if (unit(normal).y <= 0.99 || !placed.filterFor(Surfaces::Colliding).accepts(mesh, triangle))
                continue;
            const Vec3 middle = placed.placement.toWorld((a + b + c) / 3);
            const double room =
                scenery.cast({middle, worldUp, 0.01}, Surfaces::Colliding).value_or(Hit{.distance = infinity}).distance;
            if (room >= standingRoom)
                floors.push_back({middle.y, middle.y + room, normal.y / 2 * static_cast<double>(stride)});
        }
    }
    return floors;
}

double areaOf(const std::vector<FloorSample>& floors) {
    double area = 0;
    for (const FloorSample& floor : floors)
        area += floor.area;
    return area;
}

/// The sample that has two fifths of the total area below it, when the samples are sorted by `key`.
FloorSample typicalOf(std::vector<FloorSample> floors, double FloorSample::* key) {
    std::ranges::sort(floors, {}, key);
    double left = 0.4 * areaOf(floors);
    return *std::ranges::find_if(floors, [&](const FloorSample& floor) { return (left -= floor.area) <= 0; });
}

} // namespace

double usualCutawayHeight(const SceneSnapshot& scenery) {
    constexpr double overHead = 2.2;
    constexpr double underCeiling = 0.25;
    constexpr double highestCeiling = 15; // A ceiling more metres than this above its floor is taken for a sky box.
    std::vector<FloorSample> floors = floorsOf(scenery);
    if (floors.empty())
        return overHead;

    // Roofs and the ground outside also look like floors, so use only floors with a ceiling, unless there are very few.
    std::vector<FloorSample> indoors = floors;
    std::erase_if(indoors, [](const FloorSample& floor) { return floor.ceiling - floor.height > highestCeiling; });
    if (areaOf(indoors) > 0.05 * areaOf(floors))
        floors = std::move(indoors);
    else
        for (FloorSample& floor : floors)
            floor.area = 1; // Weighted by area, a bare ground plane would outweigh the town on it.

    const double height = typicalOf(floors, &FloorSample::height).height;
    std::erase_if(floors, [&](const FloorSample& floor) { return std::abs(floor.height - height) > 0.5; });
    const double ceiling = typicalOf(floors, &FloorSample::ceiling).ceiling;
    return tidy(std::min(height + overHead, ceiling - underCeiling), 0.1);
}

} // namespace railwright
