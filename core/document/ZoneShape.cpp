#include "core/document/ZoneShape.h"

#include "core/document/Field.h"
#include <ranges>

namespace railwright {

void moveCorner(Zone& zone, std::size_t corner, Vec3 to) {
    const Vec3 local = roundedForFile(zone.box().toLocal(to));
    if (!zone.outline.empty()) {
        zone.outline.at(corner) = {std::clamp(local.x, -worldLimit, worldLimit),
                                   std::clamp(local.z, -worldLimit, worldLimit)};
        return;
    }
    // The corner cannot pass the opposite one, which keeps the corners in their order.
    constexpr double narrowest = 0.1;
    const auto [x, z] = zone.shape().at(corner);
    const auto sideFrom = [&](double was, double now) {
        return std::clamp(std::copysign(1.0, was) * (now + was), narrowest, fieldOf<Zone>("size")->range.most);
    };
    const double width = sideFrom(x, local.x);
    const double depth = sideFrom(z, local.z);
    zone.position =
        roundedForFile(zone.box().toWorld({std::copysign(width / 2, x) - x, 0, std::copysign(depth / 2, z) - z}));
    zone.size = roundedForFile(Vec3{width, zone.size.y, depth});
}

Edit insertCorner(Project project, Ref after, Vec3 position) {
    const std::size_t place = after.corner + 1;
    update(project.directors, after.id, [&](Director& director) {
        Zone& zone = director.zones.at(after.index);
        zone.outline = zone.shape();
        if (zone.outline.size() == Zone::mostCorners)
            return;
        zone.outline.emplace(zone.outline.begin() + static_cast<std::ptrdiff_t>(place));
        moveCorner(zone, place, position);
    });
    return {"Insert corner", std::move(project), {cornerOf(after, place)}};
}

void removeCorners(Project& project, const Selection& selection) {
    for (const Ref ref : selection | std::views::reverse) {
        if (ref.kind != Kind::Corner)
            continue;
        update(project.directors, ref.id, [&](Director& director) {
            Zone& zone = director.zones.at(ref.index);
            if (Outline shape = zone.shape(); shape.size() > 3) {
                shape.erase(shape.begin() + static_cast<std::ptrdiff_t>(ref.corner));
                zone.outline = std::move(shape);
            }
        });
    }
}

} // namespace railwright
