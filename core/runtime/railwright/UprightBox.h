#pragma once

#include "Rotation.h"

#include <algorithm>

namespace railwright::runtime {

/// A box that may be turned about the vertical.
struct UprightBox {
    Vec3 position; ///< The centre of the box.
    Vec3 size;     ///< Metres along the box's own axes.
    double yaw = 0;

    [[nodiscard]] bool empty() const { return size.x <= 0 || size.y <= 0 || size.z <= 0; }
    [[nodiscard]] Vec3 toLocal(Vec3 point) const { return turn(worldUp, -yaw) * (point - position); }
    [[nodiscard]] Vec3 toWorld(Vec3 local) const { return position + turn(worldUp, yaw) * local; }

    /// The point in the box that is nearest to `point`.
    [[nodiscard]] Vec3 clamp(Vec3 point) const {
        const Vec3 local = toLocal(point);
        const Vec3 inside{std::clamp(local.x, -size.x / 2, size.x / 2), std::clamp(local.y, -size.y / 2, size.y / 2),
                          std::clamp(local.z, -size.z / 2, size.z / 2)};
        return inside == local ? point : toWorld(inside);
    }
};

} // namespace railwright::runtime
