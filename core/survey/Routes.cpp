#include "core/survey/Routes.h"

namespace railwright {

Routes::Routes(const WalkableArea& floor, const runtime::ZoneMap& zones, const Player& player, const Progress& progress)
    : m_floor(floor), m_zones(zones), m_player(player), m_firstAt(floor.cells.size(), none) {
    runtime::EnteredZones entered;
    for (const CellIndex start : floor.starts) {
        entered.clear();
        moveTo(entered, floor.cells[start].position, {});
        arrive(none, start, entered);
    }
    spread(0, progress);
    if (std::ranges::all_of(zones.zones(), &std::string::empty, &runtime::Zone::state))
        return;

    // From wherever the player is, the game may set the state of any zone that the next step leads into.
    const auto stateless = static_cast<Index>(m_arrivals.size());
    runtime::EnteredZones holding;
    for (Index from = 0; from < stateless; ++from) {
        progress.throwIfCancelled();
        forEachNext(m_arrivals[from].cell, [&](CellIndex next) {
            holding.clear();
            zones.update(holding, floor.cells[next].position + worldUp * player.pose.aimHeight,
                         [](std::string_view) { return true; });
            for (const std::uint32_t zone : holding) {
                if (const std::string& state = zones.zones()[zone].state; !state.empty()) {
                    moveTo(entered = zonesOf(from), floor.cells[next].position, state);
                    arrive(from, next, entered);
                }
            }
        });
    }
    spread(stateless, progress);
}

void Routes::forEachNext(CellIndex cell, const std::function<void(CellIndex)>& visit) const {
    for (const CellIndex next : m_floor.cells[cell].next)
        if (next != noCell)
            visit(next);
    for (const Passage& passage : std::ranges::equal_range(m_floor.passages, cell, {}, &Passage::from))
        visit(passage.to);
}

void Routes::spread(Index first, const Progress& progress) {
    runtime::EnteredZones entered;
    for (Index from = first; from < m_arrivals.size(); ++from) {
        progress.throwIfCancelled();
        forEachNext(m_arrivals[from].cell, [&](CellIndex next) {
            moveTo(entered = zonesOf(from), m_floor.cells[next].position, stateOf(from));
            arrive(from, next, entered);
        });
    }
}

void Routes::arrive(Index from, CellIndex cell, const runtime::EnteredZones& entered) {
    // Many zones that overlap can be entered in very many orders. Past this number, an order is kept only if another
    // zone wins in it.
    constexpr std::size_t mostOrders = 24;
    const auto winnerOf = [](const runtime::EnteredZones& zones) { return zones.empty() ? none : zones.back(); };
    Index* link = &m_firstAt[cell];
    std::size_t orders = 0;
    bool hasSameWinner = false;
    for (; *link != none && zonesOf(*link) != entered; link = &m_arrivals[*link].other) {
        ++orders;
        hasSameWinner = hasSameWinner || winnerOf(zonesOf(*link)) == winnerOf(entered);
    }
    if (*link == none) {
        if (orders >= mostOrders && hasSameWinner)
            return;
        const auto [list, isNew] = m_indexOfList.try_emplace(entered, m_zoneLists.size());
        if (isNew)
            m_zoneLists.push_back(entered);
        *link = static_cast<Index>(m_arrivals.size());
        m_arrivals.push_back({cell, list->second, from == none ? *link : from});
    }
    if (from != none && winnerOf(zonesOf(from)) != winnerOf(entered))
        m_crossings.push_back({from, *link});
}

std::vector<Routes::Index> Routes::arrivalsAt(CellIndex cell) const {
    std::vector<Index> here;
    for (Index arrival = m_firstAt[cell]; arrival != none; arrival = m_arrivals[arrival].other)
        here.push_back(arrival);
    return here;
}

std::string_view Routes::stateOf(Index arrival) const {
    for (const std::uint32_t zone : zonesOf(arrival))
        if (const std::string& state = m_zones.zones()[zone].state; !state.empty())
            return state;
    return {};
}

void Routes::moveTo(runtime::EnteredZones& entered, Vec3 feet, std::string_view state) const {
    m_zones.update(entered, feet + worldUp * m_player.pose.aimHeight,
                   [&](std::string_view other) { return other == state; });
}

Replay Routes::replayTo(Index arrival) const {
    const auto isFresh = [&](Index at) {
        runtime::EnteredZones entered;
        moveTo(entered, cellOf(at).position, stateOf(at));
        return entered == zonesOf(at);
    };
    Replay replay{.time = cellOf(arrival).time, .state = std::string(stateOf(arrival))};
    Vec3 lastWay;
    for (; !isFresh(arrival) && m_arrivals[arrival].from != arrival; arrival = m_arrivals[arrival].from) {
        const Index from = m_arrivals[arrival].from;
        const bool setsState = stateOf(from).empty() && !stateOf(arrival).empty();
        const Vec3 way = unit(across(cellOf(arrival).position - cellOf(from).position, worldUp));
        if (replay.state.empty())
            replay.state = stateOf(from);
        // The steps are gathered from the last to the first, and those along one line are joined.
        if (setsState || dot(std::exchange(lastWay, way), way) < 0.999)
            replay.steps.push_back(walkTo(cellOf(arrival).position, 0, m_player.movement));
        const Vec3 end = replay.steps.back().to.value_or(Vec3());
        replay.steps.back() = walkTo(end, distance(cellOf(from).position, end), m_player.movement);
        replay.steps.back().setsState = setsState;
        for (const Passage& passage :
             std::ranges::equal_range(m_floor.passages, m_arrivals[from].cell, {}, &Passage::from)) {
            if (passage.to != m_arrivals[arrival].cell)
                continue;
            replay.steps.insert(replay.steps.end(), passage.way.steps.rbegin(), passage.way.steps.rend());
            replay.steps.push_back(
                walkTo(passage.way.start, distance(cellOf(from).position, passage.way.start), m_player.movement));
            replay.time = passage.way.time;
            lastWay = {};
        }
        lastWay = setsState ? Vec3() : lastWay;
    }
    std::ranges::reverse(replay.steps);
    replay.start = cellOf(arrival).position;
    return replay;
}

Replay Routes::replayUpTo(Crossing crossing) const {
    Replay replay = replayTo(crossing.from);
    replay.yaw = yawOf(unit(across(cellOf(crossing.to).position - cellOf(crossing.from).position, worldUp)));
    if (const std::string_view state = stateOf(crossing); state != replay.state && !state.empty()) {
        replay.state = state;
        replay.steps.insert(replay.steps.end(), {Step(), Step{.setsState = true}});
    }
    return replay;
}

} // namespace railwright
