#pragma once

#include "Director.h"

#include <limits>
#include <string>
#include <vector>

namespace railwright::runtime {

/// An upright prism in which one of a director's cameras is wanted.
struct Zone {
    std::string name;
    CameraId camera = 0;
    std::vector<Vec3> corners; ///< The outline in the project's space, with y = 0. There are at least three.
    double bottom = 0;
    double top = 0;
    double margin = 0.5; ///< The zone is left only once the subject is this many metres outside.
    double priority = 0;
    std::string state; ///< If not empty, the zone counts only while the game has set this state.

    [[nodiscard]] bool surrounds(Vec3 point) const {
        bool inside = false;
        for (std::size_t i = 0, j = corners.size() - 1; i < corners.size(); j = i++) {
            const Vec3 a = corners[i];
            const Vec3 b = corners[j];
            if ((a.z > point.z) != (b.z > point.z) && point.x < a.x + (b.x - a.x) * (point.z - a.z) / (b.z - a.z))
                inside = !inside;
        }
        return inside;
    }

    [[nodiscard]] bool contains(Vec3 point) const { return point.y >= bottom && point.y <= top && surrounds(point); }

    /// The metres from a point to the zone, or 0 for a point inside.
    [[nodiscard]] double distanceTo(Vec3 point) const {
        const double vertical = std::max({bottom - point.y, point.y - top, 0.0});
        if (surrounds(point))
            return vertical;
        double squared = std::numeric_limits<double>::infinity();
        for (std::size_t i = 0, j = corners.size() - 1; i < corners.size(); j = i++) {
            const Vec3 edge = corners[j] - corners[i];
            const Vec3 offset = across(point, worldUp) - corners[i];
            const Vec3 gap = offset - edge * std::clamp(dot(offset, edge) / std::max(dot(edge, edge), 1e-18), 0.0, 1.0);
            squared = std::min(squared, dot(gap, gap));
        }
        return std::sqrt(squared + vertical * vertical);
    }
};

} // namespace railwright::runtime
