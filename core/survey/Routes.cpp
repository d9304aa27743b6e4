#include "core/survey/Routes.h"

#include <queue>

namespace railwright {

Routes::Routes(const WalkableArea& floor, const runtime::ZoneMap& zones, double aimHeight, std::string state,
               const Progress& progress)
    : m_floor(floor), m_zones(zones), m_aimHeight(aimHeight), m_state(std::move(state)),
      m_arrivalsAt(floor.cells.size()) {
    runtime::EnteredZones entered;
    moveTo(entered, floor.cells.front().position);
    std::ignore = arrivalWith(0, indexOf(entered));
    m_arrivals.front().cost = 0;
    const auto winnerOf = [&](Index arrival) {
        return zonesOf(arrival).empty() ? -1 : std::int64_t{zonesOf(arrival).back()};
    };

    using Queued = std::pair<double, Index>;
    std::priority_queue<Queued, std::vector<Queued>, std::greater<>> queue;
    for (queue.emplace(0, 0); !queue.empty();) {
        progress.throwIfCancelled();
        const auto [cost, from] = queue.top();
        queue.pop();
        if (cost > m_arrivals[from].cost)
            continue;
        for (const CellIndex next : floor.cells[m_arrivals[from].cell].next) {
            const FloorCell& cell = floor.cells[next];
            entered = zonesOf(from);
            moveTo(entered, cell.position);
            const std::optional<Index> to =
                arrivalWith(next, entered == zonesOf(from) ? m_arrivals[from].zones : indexOf(entered));
            if (!to)
                continue;
            if (winnerOf(from) != winnerOf(*to))
                m_crossings.push_back({from, *to});
            if (const double total = cost + distance(positionOf(from), cell.position) * (4 - cell.clearance);
                total < m_arrivals[*to].cost) {
                m_arrivals[*to].cost = total;
                m_arrivals[*to].from = from;
                queue.emplace(total, *to);
            }
        }
    }
}

void Routes::moveTo(runtime::EnteredZones& entered, Vec3 feet) const {
    m_zones.update(entered, feet + worldUp * m_aimHeight, [&](std::string_view state) { return state == m_state; });
}

std::uint32_t Routes::indexOf(const runtime::EnteredZones& entered) {
    const auto [found, added] = m_indexOfList.try_emplace(entered, m_zoneLists.size());
    if (added)
        m_zoneLists.push_back(entered);
    return found->second;
}

std::optional<Routes::Index> Routes::arrivalWith(CellIndex cell, std::uint32_t zones) {
    // Many zones that overlap can be entered in very many orders. Past this number, an order is kept only if another
    // zone wins in it.
    constexpr std::size_t mostOrders = 24;
    std::vector<Index>& here = m_arrivalsAt[cell];
    for (const Index arrival : here)
        if (m_arrivals[arrival].zones == zones)
            return arrival;
    const runtime::EnteredZones& entered = m_zoneLists[zones];
    const auto hasSameWinner = [&](Index arrival) {
        return !entered.empty() && !zonesOf(arrival).empty() && zonesOf(arrival).back() == entered.back();
    };
    if (here.size() >= mostOrders && std::ranges::any_of(here, hasSameWinner))
        return std::nullopt;
    here.push_back(static_cast<Index>(m_arrivals.size()));
    m_arrivals.push_back({cell, zones, here.back()});
    return here.back();
}

std::optional<std::vector<Vec3>> Routes::straightWalk(Index from, Index to) const {
    constexpr int stepsInCell = 4;
    const Vec3 start = positionOf(from);
    const Vec3 end = positionOf(to);
    CellIndex cell = m_arrivals[from].cell;
    const int clearance = std::min({m_floor.cells[cell].clearance, m_floor.cells[m_arrivals[to].cell].clearance, 2});
    const int strides = std::max(static_cast<int>(std::lround(distance(start, end) / (2 * m_floor.spacing))), 1);
    const int steps = strides * 2 * stepsInCell;
    runtime::EnteredZones entered = zonesOf(from);
    std::vector<Vec3> walk;
    for (int step = 1; step <= steps; ++step) {
        Vec3 feet = lerp(start, end, 1.0 * step / steps);
        const int alongX = static_cast<int>(std::floor(feet.x / m_floor.spacing)) - m_floor.cells[cell].x;
        const int alongZ = static_cast<int>(std::floor(feet.z / m_floor.spacing)) - m_floor.cells[cell].z;
        for (const auto& [x, z] : {std::pair(alongX, 0), {0, alongZ}}) {
            const std::optional<CellIndex> next = x == z ? cell : m_floor.neighbour(cell, x, z);
            if (!next || m_floor.cells[*next].clearance < clearance)
                return std::nullopt;
            cell = *next;
        }
        if (std::abs(feet.y - m_floor.cells[cell].position.y) > m_aimHeight / 5)
            return std::nullopt;
        moveTo(entered, feet);
        if (step % (2 * stepsInCell) == 0)
            walk.push_back(feet);
    }
    return cell == m_arrivals[to].cell && entered == zonesOf(to) ? std::optional(walk) : std::nullopt;
}

std::vector<Vec3> Routes::walkTo(Index arrival) const {
    constexpr std::size_t furthestLook = 60;
    std::vector<Index> path{arrival};
    while (m_arrivals[path.back()].from != path.back())
        path.push_back(m_arrivals[path.back()].from);
    std::ranges::reverse(path);
    std::vector<Vec3> walk{positionOf(path.front())};
    for (std::size_t from = 0; from + 1 < path.size();) {
        std::size_t to = std::min(from + furthestLook, path.size() - 1);
        std::optional<std::vector<Vec3>> straight = straightWalk(path[from], path[to]);
        while (!straight && to > from + 1)
            straight = straightWalk(path[from], path[--to]);
        std::ranges::copy(straight.value_or(std::vector{positionOf(path[to])}), std::back_inserter(walk));
        from = to;
    }
    return walk;
}

} // namespace railwright
