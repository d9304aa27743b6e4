#pragma once

#include "core/base/Maths.h"

#include <cstdint>
#include <set>
#include <span>
#include <vector>

namespace railwright {

/// Cuts polygons into triangles by ear clipping. A polygon may be concave, and need not be quite flat.
class Triangulator {
public:
    /// Adds three indices for each triangle of a polygon, counting its corners from `first`. Throws an Error if the
    /// polygons that it has been given so far take too long to cut.
    void add(std::vector<std::uint32_t>& indices, std::span<const Vec3> corners, std::uint32_t first);

private:
    /// A corner in the polygon's plane, with its neighbours among the corners that have not been cut off.
    struct Corner {
        double x = 0;
        double y = 0;
        std::uint32_t previous = 0;
        std::uint32_t next = 0;
    };

    /// Positive if the way from `a` through `b` to `c` turns as the polygon does.
    [[nodiscard]] static double turnOf(const Corner& a, const Corner& b, const Corner& c) {
        return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
    }
    void flatten(std::span<const Vec3> corners);
    [[nodiscard]] bool isConvex(std::uint32_t corner) const;
    [[nodiscard]] bool isEar(std::uint32_t corner);
    void cutOff(std::uint32_t corner);

    std::vector<Corner> m_corners;
    /// The x and the index of each corner that is not convex. No other corner can lie inside an ear.
    std::set<std::pair<double, std::uint32_t>> m_concave;
    std::size_t m_tests = 0;
};

} // namespace railwright
