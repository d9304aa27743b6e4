#include "core/solve/repair/rails/DetourSearch.h"

#include <queue>

namespace railwright {

namespace {

constexpr int latticeWidth = 2 * latticeReach + 1;
constexpr int mostStations = 120;
constexpr int mostVisits = 120'000;

// The extra costs of each metre of the path, on top of its length.
constexpr double costOfStraying = 0.12; // The cost for each cell of distance from the rail.
// A factor on vertical distance, because a sideways detour looks more like the original shot.
constexpr double costOfClimbing = 1.3;
constexpr double costOfLowClearance = 12;
constexpr double costOfHiding = 40;

/// A node of the lattice: a station along the rail, and the number of cells sideways and upwards from the rail.
struct Cell {
    int station = 0;
    int side = 0;
    int up = 0;
};

class Search {
public:
    Search(const RepairWindow& window, double cell)
        : m_window(window), m_cell(cell),
          m_last(static_cast<int>(std::clamp((window.to - window.from) / (2 * cell), 4.0, 1.0 * mostStations))),
          m_step((window.to - window.from) / m_last),
          m_nodes(static_cast<std::size_t>(m_last + 1) * latticeWidth * latticeWidth) {
        const runtime::Rail& rail = window.rail.tables;
        for (int station = 0; station <= m_last; ++station) {
            const runtime::Place place = placeAtDistance(rail, metresAt(station));
            const Vec3 up = upAt(rail, place);
            m_stations.push_back({positionAt(rail, place), cross(directionAt(rail, place), up) * cell, up * cell});
        }
        // The ends of the window cannot move. An end may be nearer to a wall than the sphere's radius and still not
        // clip, so the sphere shrinks to fit.
        m_radius = window.scale.nearRadius + 0.01 * window.scale.tolerance;
        for (const Station& end : {m_stations.front(), m_stations.back()})
            m_radius = std::min(m_radius, 0.95 * window.world.clearanceAt(end.onRail, 2 * m_radius));
    }

    std::vector<Vec3> run(const Progress& progress) {
        const Cell goal{m_last};
        m_nodes[indexOf({})].cost = 0;
        m_open.emplace(0, indexOf({}));
        for (int visits = 0; visits < mostVisits && !m_open.empty();) {
            const Cell cell = cellOf(m_open.top().second);
            m_open.pop();
            if (indexOf(cell) == indexOf(goal))
                return pathTo(goal);
            if (std::exchange(m_nodes[indexOf(cell)].visited, true))
                continue;
            ++visits;
            progress.throwIfCancelled();
            for (int move = 0; move < 18; ++move)
                consider(cell, {cell.station + move / 9, cell.side + move % 3 - 1, cell.up + move / 3 % 3 - 1});
        }
        return {};
    }

private:
    struct Station {
        Vec3 onRail;
        Vec3 side;
        Vec3 up;
    };
    struct Node {
        float cost = std::numeric_limits<float>::infinity();
        float room = -1; ///< The clearance at the node in metres, or -1 until it is measured.
        float rate = 0;  ///< The cost of a metre of path at the node.
        std::uint32_t before = 0;
        bool visited = false;
    };

    static std::uint32_t indexOf(Cell cell) {
        return static_cast<std::uint32_t>((cell.station * latticeWidth + cell.side + latticeReach) * latticeWidth +
                                          cell.up + latticeReach);
    }
    static Cell cellOf(std::uint32_t index) {
        const auto number = static_cast<int>(index);
        return {number / latticeWidth / latticeWidth, number / latticeWidth % latticeWidth - latticeReach,
                number % latticeWidth - latticeReach};
    }
    static double strayOf(Cell cell) { return length(Vec3{0, 1.0 * cell.side, costOfClimbing * cell.up}); }

    [[nodiscard]] double metresAt(int station) const { return m_window.from + station * m_step; }
    [[nodiscard]] Vec3 placeOf(Cell cell) const {
        const Station& station = m_stations[static_cast<std::size_t>(cell.station)];
        return station.onRail + station.side * cell.side + station.up * cell.up;
    }

    Node& measured(Cell cell) {
        Node& node = m_nodes[indexOf(cell)];
        if (node.room < 0) {
            const Vec3 place = placeOf(cell);
            const double room = m_window.world.clearanceAt(place, m_window.scale.clearance + m_step + m_cell);
            const bool hidden = room >= m_radius && !m_window.sees(place, metresAt(cell.station));
            node.room = static_cast<float>(room);
            node.rate = static_cast<float>(1 + costOfStraying * strayOf(cell) +
                                           costOfLowClearance * std::max(0.0, 1 - room / m_window.scale.clearance) +
                                           (hidden ? costOfHiding : 0));
        }
        return node;
    }

    void consider(Cell from, Cell to) {
        if (to.station > m_last || std::abs(to.side) > latticeReach || std::abs(to.up) > latticeReach ||
            m_nodes[indexOf(to)].visited)
            return;
        const Node& here = measured(from);
        Node& there = measured(to);
        const double metres = length(
            Vec3{(to.station - from.station) * m_step, (to.side - from.side) * m_cell, (to.up - from.up) * m_cell});
        const auto cost = static_cast<float>(here.cost + metres * (here.rate + there.rate) / 2);
        if (cost >= there.cost || there.room < m_radius)
            return;
        const bool roomy = here.room + there.room >= distance(placeOf(from), placeOf(to)) + 2 * m_radius;
        if (!roomy && m_window.world.sweep(placeOf(from), placeOf(to), m_radius))
            return;
        there.cost = cost;
        there.before = indexOf(from);
        const double back = length(Vec3{0, to.side * m_cell, to.up * m_cell});
        const double least =
            length(Vec3{(m_last - to.station) * m_step, back}) + costOfStraying * strayOf(to) * back / 2;
        m_open.emplace(static_cast<float>(cost + least), indexOf(to));
    }

    [[nodiscard]] std::vector<Vec3> pathTo(Cell goal) const {
        std::vector<Vec3> path{placeOf(goal)};
        for (std::uint32_t index = indexOf(goal); index != indexOf({});) {
            index = m_nodes[index].before;
            path.push_back(placeOf(cellOf(index)));
        }
        std::ranges::reverse(path);
        return path;
    }

    const RepairWindow& m_window;
    double m_cell;
    int m_last;
    double m_step;
    double m_radius = 0;
    std::vector<Station> m_stations;
    std::vector<Node> m_nodes;
    using Entry = std::pair<float, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_open;
};

} // namespace

std::vector<Vec3> findDetour(const RepairWindow& window, double cell, const Progress& progress) {
    return Search(window, cell).run(progress);
}

} // namespace railwright
