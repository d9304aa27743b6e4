#include "core/bake/Capsule.h"

namespace railwright {

bool Capsule::isInTheOpen(const SceneSnapshot& world, Vec3 feet, double spare) const {
    return !world.nearest(feet + worldUp * waist(), std::abs((height - step) / 2 - radius) + radius + spare);
}

std::optional<Vec3> Capsule::clearOfWalls(const SceneSnapshot& world, Vec3 feet) const {
    constexpr int mostPushes = 8;
    if (isInTheOpen(world, feet))
        return feet;
    // The body is a column of spheres, which overlap so that no rail or shelf fits between them.
    const double low = step + radius;
    const double high = height - radius;
    const int gaps = std::clamp(static_cast<int>(std::ceil((high - low) / (1.25 * radius))), 2, 12);
    for (int push = 0; push < mostPushes; ++push) {
        bool touched = false;
        for (int sphere = 0; sphere <= gaps; ++sphere) {
            const std::optional<runtime::Contact> contact =
                world.nearest(feet + worldUp * std::lerp(low, high, 1.0 * sphere / gaps), radius);
            if (!contact)
                continue;
            const Vec3 sideways = across(contact->normal, worldUp);
            if (length(sideways) < 0.3)
                return std::nullopt;
            touched = true;
            feet += sideways * ((radius - contact->distance + 1e-4) / dot(sideways, sideways));
        }
        if (!touched)
            return feet;
    }
    return std::nullopt;
}

} // namespace railwright
