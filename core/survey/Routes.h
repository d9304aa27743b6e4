#pragma once

#include "core/survey/WalkableArea.h"

#include <railwright/director/ZoneMap.h>

namespace railwright {

/// The ways in which a player can arrive at each cell. Two ways differ if they leave the player in different zones, or
/// in the same zones entered in another order, because then another camera may be live. The game may set any one state
/// at any time.
class Routes {
public:
    using Index = std::uint32_t;
    static constexpr Index none = std::numeric_limits<Index>::max();

    /// One way of being in one cell.
    struct Arrival {
        CellIndex cell = 0;
        std::uint32_t zones = 0; ///< An index into the distinct lists of entered zones.
        Index from = 0;          ///< The arrival before this one. A start is its own.
        Index other = none;      ///< The next arrival in the same cell.
    };

    /// A step from one arrival to the next that changes which zone wins.
    struct Crossing {
        Index from = 0;
        Index to = 0;
    };

    /// Finds every arrival. The first three arguments must outlive the routes.
    Routes(const WalkableArea& floor, const runtime::ZoneMap& zones, const Player& player,
           const Progress& progress = {});

    [[nodiscard]] const std::deque<Arrival>& arrivals() const { return m_arrivals; }
    /// The arrivals in a cell, of which those with no state set come first.
    [[nodiscard]] std::vector<Index> arrivalsAt(CellIndex cell) const;
    [[nodiscard]] const std::vector<runtime::Zone>& zones() const { return m_zones.zones(); }
    [[nodiscard]] const std::vector<Crossing>& crossings() const { return m_crossings; }
    [[nodiscard]] const runtime::EnteredZones& zonesOf(Index arrival) const {
        return m_zoneLists[m_arrivals[arrival].zones];
    }
    [[nodiscard]] const FloorCell& cellOf(Index arrival) const { return m_floor.cells[m_arrivals[arrival].cell]; }
    /// The state that the zones of an arrival need, or an empty string.
    [[nodiscard]] std::string_view stateOf(Index arrival) const;
    [[nodiscard]] std::string_view stateOf(Crossing crossing) const {
        return stateOf(stateOf(crossing.from).empty() ? crossing.to : crossing.from);
    }

    /// Updates the zones that a player is in, whose feet have moved to a point while a state is set.
    void moveTo(runtime::EnteredZones& entered, Vec3 feet, std::string_view state) const;

    /// The shortest play that ends at rest in an arrival. It has no steps if a player who is put down there is in the
    /// same zones.
    [[nodiscard]] Replay replayTo(Index arrival) const;
    /// The same up to the first arrival of a crossing, from where one more step makes the change.
    [[nodiscard]] Replay replayUpTo(Crossing crossing) const;

private:
    /// Notes that a player can step from an arrival into a cell, and is then in some zones.
    void arrive(Index from, CellIndex cell, const runtime::EnteredZones& entered);
    /// Takes every step from each arrival, from the index `first` on.
    void spread(Index first, const Progress& progress);
    void forEachNext(CellIndex cell, const std::function<void(CellIndex)>& visit) const;

    const WalkableArea& m_floor;
    const runtime::ZoneMap& m_zones;
    const Player& m_player;
    std::deque<Arrival> m_arrivals;
    std::vector<Index> m_firstAt; ///< For each cell.
    std::vector<Crossing> m_crossings;
    std::deque<runtime::EnteredZones> m_zoneLists;
    std::map<runtime::EnteredZones, std::uint32_t> m_indexOfList;
};

} // namespace railwright
