#include "core/review/WayRound.h"

#include <queue>

namespace railwright {

namespace {

constexpr int latticeWidth = 2 * latticeReach + 1;
constexpr int mostStations = 120;
constexpr int mostVisits = 120'000;

// What a metre of the way costs, beside its length.
constexpr double costOfStraying = 0.12; // For each cell from the rail.
constexpr double costOfClimbing = 1.3;  // Sideways looks more like the same shot.
constexpr double costOfSqueezing = 12;
constexpr double costOfHiding = 40;

struct Cell {
    int station = 0;
    int side = 0;
    int up = 0;
};

class Search {
public:
    Search(const Stretch& stretch, double cell)
        : m_stretch(stretch), m_cell(cell),
          m_last(static_cast<int>(std::clamp((stretch.to - stretch.from) / (2 * cell), 4.0, 1.0 * mostStations))),
          m_step((stretch.to - stretch.from) / m_last),
          m_nodes(static_cast<std::size_t>(m_last + 1) * latticeWidth * latticeWidth) {
        const runtime::Rail& rail = stretch.rail.tables;
        for (int station = 0; station <= m_last; ++station) {
            const runtime::Place place = placeAtDistance(rail, metresAt(station));
            const Vec3 up = upAt(rail, place);
            m_stations.push_back({positionAt(rail, place), cross(directionAt(rail, place), up) * cell, up * cell});
        }
        // An end that must stay may be nearer a wall than the sphere allows, and still not clip.
        m_radius = stretch.scale.nearRadius + 0.01 * stretch.scale.tolerance;
        for (const Station& end : {m_stations.front(), m_stations.back()})
            m_radius = std::min(m_radius, 0.95 * stretch.world.clearanceAt(end.home, 2 * m_radius));
    }

    std::vector<Vec3> run(const Progress& progress) {
        const Cell goal{m_last};
        m_nodes[indexOf({})].cost = 0;
        m_open.emplace(0, indexOf({}));
        for (int visits = 0; visits < mostVisits && !m_open.empty();) {
            const Cell cell = cellOf(m_open.top().second);
            m_open.pop();
            if (indexOf(cell) == indexOf(goal))
                return wayTo(goal);
            if (std::exchange(m_nodes[indexOf(cell)].visited, true))
                continue;
            ++visits;
            progress.mayGoOn();
            for (int move = 0; move < 18; ++move)
                consider(cell, {cell.station + move / 9, cell.side + move % 3 - 1, cell.up + move / 3 % 3 - 1});
        }
        return {};
    }

private:
    struct Station {
        Vec3 home;
        Vec3 side;
        Vec3 up;
    };
    struct Node {
        float cost = std::numeric_limits<float>::infinity();
        float room = -1; ///< Not yet measured.
        float rate = 0;  ///< The cost of a metre here.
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

    [[nodiscard]] double metresAt(int station) const { return m_stretch.from + station * m_step; }
    [[nodiscard]] Vec3 placeOf(Cell cell) const {
        const Station& station = m_stations[static_cast<std::size_t>(cell.station)];
        return station.home + station.side * cell.side + station.up * cell.up;
    }

    Node& measured(Cell cell) {
        Node& node = m_nodes[indexOf(cell)];
        if (node.room < 0) {
            const Vec3 place = placeOf(cell);
            const double room = m_stretch.world.clearanceAt(place, m_stretch.scale.clearance + m_step + m_cell);
            const bool hidden = room >= m_radius && !m_stretch.sees(place, metresAt(cell.station));
            node.room = static_cast<float>(room);
            node.rate = static_cast<float>(1 + costOfStraying * strayOf(cell) +
                                           costOfSqueezing * std::max(0.0, 1 - room / m_stretch.scale.clearance) +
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
        if (!roomy && m_stretch.world.sweep(placeOf(from), placeOf(to), m_radius))
            return;
        there.cost = cost;
        there.before = indexOf(from);
        const double back = length(Vec3{0, to.side * m_cell, to.up * m_cell});
        const double least =
            length(Vec3{(m_last - to.station) * m_step, back}) + costOfStraying * strayOf(to) * back / 2;
        m_open.emplace(static_cast<float>(cost + least), indexOf(to));
    }

    [[nodiscard]] std::vector<Vec3> wayTo(Cell goal) const {
        std::vector<Vec3> way{placeOf(goal)};
        for (std::uint32_t index = indexOf(goal); index != indexOf({});) {
            index = m_nodes[index].before;
            way.push_back(placeOf(cellOf(index)));
        }
        std::ranges::reverse(way);
        return way;
    }

    const Stretch& m_stretch;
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

std::vector<Vec3> findWayRound(const Stretch& stretch, double cell, const Progress& progress) {
    return Search(stretch, cell).run(progress);
}

} // namespace railwright
