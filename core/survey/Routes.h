#pragma once

#include "core/survey/WalkableArea.h"
#include <map>
#include <railwright/director/ZoneMap.h>

namespace railwright {

/// The ways in which a player can arrive at each cell. Two ways differ if they leave the player in different zones, or
/// in the same zones entered in another order, because then another camera may be live.
class Routes {
public:
    using Index = std::uint32_t;

    /// One way of being in one cell.
    struct Arrival {
        CellIndex cell = 0;
        std::uint32_t zones = 0; ///< An index into the distinct lists of entered zones.
        Index from = 0; ///< The arrival before this one, on the easiest walk from the start. The start is its own.
        double cost = infinity;
    };

    /// A step from one arrival to the next that changes which zone wins.
    struct Crossing {
        Index from = 0;
        Index to = 0;
    };

    /// Finds every arrival while the game has set `state`, which may be empty. The first two arguments must outlive the
    /// routes.
    Routes(const WalkableArea& floor, const runtime::ZoneMap& zones, double aimHeight, std::string state,
           const Progress& progress = {});

    [[nodiscard]] const std::vector<Arrival>& arrivals() const { return m_arrivals; }
    [[nodiscard]] const std::vector<Index>& arrivalsAt(CellIndex cell) const { return m_arrivalsAt[cell]; }
    [[nodiscard]] const std::vector<Crossing>& crossings() const { return m_crossings; }
    [[nodiscard]] const runtime::EnteredZones& zonesOf(Index arrival) const {
        return m_zoneLists[m_arrivals[arrival].zones];
    }
    [[nodiscard]] Vec3 positionOf(Index arrival) const { return m_floor.cells[m_arrivals[arrival].cell].position; }

    /// Updates the zones that a player is in, whose feet have moved to a point.
    void moveTo(runtime::EnteredZones& entered, Vec3 feet) const;

    /// Positions on the floor, about two cells apart, from the start to an arrival. The walk is straight where it can
    /// be, and keeps away from walls.
    [[nodiscard]] std::vector<Vec3> walkTo(Index arrival) const;

private:
    /// The arrival in a cell with the given zones, which is added if it is new and the cell has room for it.
    [[nodiscard]] std::optional<Index> arrivalWith(CellIndex cell, std::uint32_t zones);
    [[nodiscard]] std::uint32_t indexOf(const runtime::EnteredZones& entered);
    /// The positions after `from` on a straight walk to `to`, or nothing if that walk is blocked or arrives another
    /// way.
    [[nodiscard]] std::optional<std::vector<Vec3>> straightWalk(Index from, Index to) const;

    const WalkableArea& m_floor;
    const runtime::ZoneMap& m_zones;
    double m_aimHeight;
    std::string m_state;
    std::vector<Arrival> m_arrivals;
    std::vector<std::vector<Index>> m_arrivalsAt;
    std::vector<Crossing> m_crossings;
    std::vector<runtime::EnteredZones> m_zoneLists;
    std::map<runtime::EnteredZones, std::uint32_t> m_indexOfList;
};

} // namespace railwright
