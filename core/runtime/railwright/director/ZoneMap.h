#pragma once

#include "Zone.h"

#include <cstdint>

namespace railwright::runtime {

/// The zones that a subject is in, by their indices. Those of higher priority come later, as do those of equal priority
/// that were entered later. So the last one wins.
using EnteredZones = std::vector<std::uint32_t>;

/// A director's zones, with a grid that finds the few which are near a point.
class ZoneMap {
public:
    ZoneMap() = default;
    explicit ZoneMap(std::vector<Zone> zones) : m_zones(std::move(zones)), m_cells(side * side) {
        if (m_zones.empty())
            return;
        Vec3 high = m_low = m_zones.front().corners.front();
        for (const Zone& zone : m_zones)
            widen(m_low, high, zone);
        m_cellsPerMetre = side / std::max({high.x - m_low.x, high.z - m_low.z, 1e-6});
        for (std::uint32_t index = 0; index < m_zones.size(); ++index) {
            Vec3 low = high = m_zones[index].corners.front();
            widen(low, high, m_zones[index]);
            for (std::size_t z = cellOf(low.z - m_low.z); z <= cellOf(high.z - m_low.z); ++z)
                for (std::size_t x = cellOf(low.x - m_low.x); x <= cellOf(high.x - m_low.x); ++x)
                    m_cells[z * side + x].push_back(index);
        }
    }

    [[nodiscard]] const std::vector<Zone>& zones() const { return m_zones; }

    /// Brings `entered` up to date for a subject's aim point. `isSet(state)` says whether the game has set a state.
    /// Nothing is allocated if `entered` has the capacity for every zone.
    template <class IsSet>
    void update(EnteredZones& entered, Vec3 point, const IsSet& isSet) const {
        if (m_zones.empty())
            return;
        const auto counts = [&](const Zone& zone) { return zone.state.empty() || isSet(zone.state); };
        const auto isLeft = [&](std::uint32_t index) {
            return !counts(m_zones[index]) || m_zones[index].distanceTo(point) > m_zones[index].margin;
        };
        entered.erase(std::remove_if(entered.begin(), entered.end(), isLeft), entered.end());
        const auto ranksBelow = [&](std::uint32_t a, std::uint32_t b) {
            return m_zones[a].priority < m_zones[b].priority;
        };
        for (const std::uint32_t index : m_cells[cellOf(point.z - m_low.z) * side + cellOf(point.x - m_low.x)])
            if (std::find(entered.begin(), entered.end(), index) == entered.end() && m_zones[index].contains(point) &&
                counts(m_zones[index]))
                entered.insert(std::upper_bound(entered.begin(), entered.end(), index, ranksBelow), index);
    }

private:
    static constexpr std::size_t side = 32;

    static void widen(Vec3& low, Vec3& high, const Zone& zone) {
        for (const Vec3 corner : zone.corners) {
            low = {std::min(low.x, corner.x), 0, std::min(low.z, corner.z)};
            high = {std::max(high.x, corner.x), 0, std::max(high.z, corner.z)};
        }
    }

    [[nodiscard]] std::size_t cellOf(double metres) const {
        return metres > 0 ? static_cast<std::size_t>(std::min(metres * m_cellsPerMetre, side - 1.0)) : 0;
    }

    std::vector<Zone> m_zones;
    std::vector<std::vector<std::uint32_t>> m_cells;
    Vec3 m_low;
    double m_cellsPerMetre = 0;
};

} // namespace railwright::runtime
