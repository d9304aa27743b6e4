#include "core/scene/ShadowViews.h"

#include <railwright/Aim.h>

namespace railwright {

namespace {

Bounds boundsOf(std::span<const PlacedModel> models) {
    Bounds bounds;
    for (const PlacedModel& placed : models)
        bounds.add(placed.bounds());
    return bounds;
}

Vec3 roundedTo(Vec3 point, double step) {
    for (const auto axis : coordinates)
        point.*axis = step * std::round(point.*axis / step);
    return point;
}

} // namespace

ShadowRegion regionAround(std::span<const PlacedModel> models) {
    constexpr double margin = 1.02;
    constexpr double smallest = 0.001;
    const Bounds all = boundsOf(models);
    Bounds detail;
    for (const PlacedModel& placed : models)
        detail.add(placed.detailBounds());
    if (all.radius() > 4 * detail.radius() && detail.radius() > smallest)
        return {detail.centre(), 2 * detail.radius()};
    return {all.centre(), std::max(margin * all.radius(), smallest)};
}

std::optional<ShadowRegion> regionAhead(const View& view, ShadowRegion whole) {
    constexpr double smallEnough = 24;
    if (whole.radius < smallEnough)
        return std::nullopt;
    const double radius = std::clamp(whole.radius / 5, smallEnough / 2, 60.0);
    return ShadowRegion{roundedTo(view.eye + view.forward() * (0.55 * radius), radius / 3), radius};
}

View sunView(Vec3 direction, ShadowRegion region, std::span<const PlacedModel> casters, int texels) {
    const Bounds all = boundsOf(casters);
    const Quat rotation = runtime::lookAlong(direction);
    const Vec3 centre = rotation * roundedTo(inverse(rotation) * region.centre, 2 * region.radius / texels);
    const double reach = all.radius() + 1;
    return {.eye = centre + direction * (dot(all.centre() - centre, direction) - reach),
            .rotation = rotation,
            .nearPlane = 0,
            .farPlane = 2 * reach,
            .size = {1.0 * texels, 1.0 * texels},
            .orthographicHeight = 2 * region.radius};
}

} // namespace railwright
