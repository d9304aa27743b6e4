#include "core/io/level/Triangulation.h"

#include "core/base/Error.h"

#include <algorithm>

namespace railwright {

/// Drops the coordinate along which the polygon faces most. The other two are left exact, so that corners in a straight
/// line stay in one.
void Triangulator::flatten(std::span<const Vec3> corners) {
    const auto count = static_cast<std::uint32_t>(corners.size());
    Vec3 normal;
    for (std::uint32_t index = 1; index + 1 < count; ++index)
        normal += cross(corners[index] - corners[0], corners[index + 1] - corners[0]);
    const std::size_t facing =
        std::ranges::max({0U, 1U, 2U}, {}, [&](unsigned axis) { return std::abs(normal.*coordinates.at(axis)); });
    const double side = normal.*coordinates.at(facing) < 0 ? -1 : 1;
    m_corners.clear();
    for (std::uint32_t index = 0; index < count; ++index) {
        const Vec3 at = std::isfinite(length(corners[index])) ? corners[index] : Vec3();
        m_corners.push_back({at.*coordinates.at((facing + 1) % 3), side * at.*coordinates.at((facing + 2) % 3),
                             (index + count - 1) % count, (index + 1) % count});
    }
}

bool Triangulator::isConvex(std::uint32_t corner) const {
    const Corner& tip = m_corners[corner];
    return turnOf(m_corners[tip.previous], tip, m_corners[tip.next]) > 0;
}

bool Triangulator::isEar(std::uint32_t corner) {
    constexpr std::size_t mostTests = 200'000'000;
    if (++m_tests > mostTests)
        throw Error("its concave faces have too many corners. Triangulate it before exporting");
    if (!isConvex(corner))
        return false;
    const Corner& b = m_corners[corner];
    const Corner& a = m_corners[b.previous];
    const Corner& c = m_corners[b.next];
    const auto [left, right] = std::minmax({a.x, b.x, c.x});
    for (auto other = m_concave.lower_bound({left, 0}); other != m_concave.end() && other->first <= right; ++other) {
        ++m_tests;
        const Corner& p = m_corners[other->second];
        // A polygon with a hole visits both ends of the bridge to the hole twice.
        const auto isAt = [&](const Corner& own) { return p.x == own.x && p.y == own.y; };
        if (turnOf(a, b, p) >= 0 && turnOf(b, c, p) >= 0 && turnOf(c, a, p) >= 0 && !isAt(a) && !isAt(b) && !isAt(c))
            return false;
    }
    return true;
}

void Triangulator::cutOff(std::uint32_t corner) {
    const Corner& tip = m_corners[corner];
    m_corners[tip.previous].next = tip.next;
    m_corners[tip.next].previous = tip.previous;
    for (const std::uint32_t changed : {tip.previous, corner, tip.next})
        if (changed == corner || isConvex(changed))
            m_concave.erase({m_corners[changed].x, changed});
}

void Triangulator::add(std::vector<std::uint32_t>& indices, std::span<const Vec3> corners, std::uint32_t first) {
    flatten(corners);
    m_concave.clear();
    for (std::uint32_t corner = 0; corner < corners.size(); ++corner)
        if (!isConvex(corner))
            m_concave.emplace(m_corners[corner].x, corner);

    std::uint32_t corner = 1;
    for (std::size_t left = corners.size(); left >= 3; --left) {
        // A polygon that crosses itself may have no ear, and then loses the corner at which the search began.
        for (std::size_t tried = 0; left > 3 && tried < left && !isEar(corner); ++tried)
            corner = m_corners[corner].next;
        const Corner tip = m_corners[corner];
        indices.insert(indices.end(), {first + tip.previous, first + corner, first + tip.next});
        cutOff(corner);
        // Skipping a corner keeps the ears small, where going straight on would make a fan of long ones.
        corner = m_corners[tip.next].next;
    }
}

} // namespace railwright
