#include "core/solve/compose/PathSearch.h"

#include <queue>
#include <unordered_map>

namespace railwright {

namespace {

class LatticeSearch {
public:
    LatticeSearch(const SceneSnapshot& world, Vec3 from, Vec3 to, Traveller traveller, double cell, bool flies)
        : m_world(world), m_from(from), m_to(to), m_traveller(traveller), m_cell(cell), m_flies(flies) {}

    [[nodiscard]] std::vector<Vec3> run(const Progress& progress) {
        constexpr int mostNodes = 30'000;
        Node& start = nodeAt(m_from);
        start.cost = 0;
        m_open.emplace(0, keyOf(m_from));
        for (int visits = 0; visits < mostNodes && !m_open.empty();) {
            Node& node = m_nodes[m_open.top().second];
            m_open.pop();
            if (std::exchange(node.visited, true))
                continue;
            ++visits;
            progress.throwIfCancelled();
            if (distance(node.position, m_to) < 2 * m_cell && !m_world.sweep(node.position, m_to, m_traveller.radius))
                return pathTo(node);
            for (int move = m_flies ? 0 : 9; move < (m_flies ? 27 : 18); ++move) {
                const std::array steps{move % 3 - 1, move / 9 - 1, move / 3 % 3 - 1};
                if (const std::optional<Vec3> next =
                        stepFrom(node.position, Vec3{1.0 * steps[0], 1.0 * steps[1], 1.0 * steps[2]} * m_cell))
                    consider(node, nodeAt(*next));
            }
        }
        return {};
    }

private:
    struct Node {
        Vec3 position;
        double room = 0;
        double cost = infinity;
        const Node* before = nullptr;
        bool visited = false;
    };

    [[nodiscard]] std::uint64_t keyOf(Vec3 position) const {
        std::uint64_t key = 0;
        for (const auto axis : coordinates)
            key = key << 21U |
                  (static_cast<std::uint64_t>(std::llround((position.*axis - m_from.*axis) / m_cell)) & 0x1fffffU);
        return key;
    }

    Node& nodeAt(Vec3 position) {
        const auto [entry, isNew] = m_nodes.try_emplace(keyOf(position));
        if (isNew)
            entry->second = {position, m_world.clearanceAt(position, m_traveller.comfort())};
        return entry->second;
    }

    [[nodiscard]] std::optional<Vec3> stepFrom(Vec3 position, Vec3 step) const {
        constexpr double steepest = 1.1;
        Vec3 next = position + step;
        if (m_flies)
            return next;
        const double rise = m_world.floorBelow(next).value_or(-infinity) + m_traveller.height - next.y;
        next.y += rise;
        return std::abs(rise) <= steepest * length(step) ? std::optional(next) : std::nullopt;
    }

    void consider(const Node& here, Node& there) {
        constexpr double haste = 1.3; // Overrating the distance left finds a slightly longer way much sooner.
        const double metres = distance(here.position, there.position);
        const double cramped = 1 - there.room / m_traveller.comfort();
        const double cost =
            here.cost + metres * (1 + 6 * cramped * cramped) + 2 * std::abs(there.position.y - here.position.y);
        if (there.visited || cost >= there.cost || there.room < m_traveller.radius)
            return;
        if (here.room + there.room < metres + 2 * m_traveller.radius &&
            m_world.sweep(here.position, there.position, m_traveller.radius))
            return;
        there.cost = cost;
        there.before = &here;
        m_open.emplace(cost + haste * distance(there.position, m_to), keyOf(there.position));
    }

    [[nodiscard]] std::vector<Vec3> pathTo(const Node& last) const {
        std::vector<Vec3> path{m_to};
        for (const Node* node = &last; node != nullptr; node = node->before)
            path.push_back(node->position);
        std::ranges::reverse(path);
        return path;
    }

    const SceneSnapshot& m_world;
    Vec3 m_from;
    Vec3 m_to;
    Traveller m_traveller;
    double m_cell;
    bool m_flies;
    std::unordered_map<std::uint64_t, Node> m_nodes;
    using Entry = std::pair<double, std::uint64_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_open;
};

} // namespace

std::vector<Vec3> findPath(const SceneSnapshot& world, Vec3 from, Vec3 to, Traveller traveller,
                           const Progress& progress) {
    const double cell = std::max({0.3 * traveller.height, traveller.radius, distance(from, to) / 200});
    // A finer lattice finds a narrow door, and a coarser one reaches further.
    for (const auto& [scale, flies] : {std::pair(1.0, false), {0.5, false}, {2.0, true}, {1.0, true}})
        if (std::vector<Vec3> path = LatticeSearch(world, from, to, traveller, cell * scale, flies).run(progress);
            !path.empty())
            return path;
    return {};
}

} // namespace railwright
