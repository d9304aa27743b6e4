#include "core/bake/CharacterController.h"
#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include "core/survey/reach/StandingRoom.h"
#include "core/survey/reach/Unreached.h"
#include "core/survey/reach/Ways.h"

#include <fmt/format.h>

namespace railwright {

namespace {

/// This many cells take about 330 MB, and cover 1.2 km² at the usual spacing.
constexpr std::size_t mostCells = 5'000'000;

/// Spreads from the starts over the floor. A tile is made only when the player comes within a leap of it.
class Flood {
public:
    Flood(const Player& player, const Moments& moments, const StandingRoom& room, const FloorGrid& grid,
          Progress progress)
        : m_player(player), m_room(room), m_floor{grid}, m_ways(player, moments, m_floor, m_reached),
          m_progress(std::move(progress)) {}

    /// Sets out from the floor that is at most `drop` metres under a place, or just beside it. Returns false if there
    /// is no such floor.
    bool startAt(Vec3 place, double drop) {
        const SceneSnapshot world = m_player.scenery->at(0);
        const Capsule capsule = m_player.capsule();
        const Vec3 waist = place + worldUp * capsule.waist();
        const Vec3 feet{place.x, world.floorBelow(waist).value_or(-infinity), place.z};
        if (feet.y < place.y - drop || std::isinf(feet.y))
            return false;
        const Square square = m_floor.grid.squareOf(feet);
        makeTiles(tilesAround({FloorGrid::tileOf(square)}, 1));
        std::tuple<bool, double, CellIndex> best{true, infinity, noCell};
        for (const CellIndex near : m_floor.cellsNear(square, 3))
            if (const FloorCell& cell = m_floor.cells[near];
                cell.moment <= 0 && std::abs(cell.position.y - feet.y) < capsule.height / 2)
                best = std::min(
                    best, {world.sweep(feet + worldUp * capsule.waist(), cell.position + worldUp * capsule.waist(), 0)
                               .has_value(),
                           distance(cell.position, feet), near});
        const CellIndex start = std::get<CellIndex>(best);
        if (start != noCell && !m_reached[start]) {
            m_floor.starts.push_back(start);
            reach(start, 0);
            spread();
        }
        return start != noCell;
    }

    [[nodiscard]] bool isTooLarge() const { return m_floor.cells.size() > mostCells; }

    /// Returns the cells that were reached, with the rest as unreached floor.
    [[nodiscard]] WalkableArea finish() && {
        m_floor.unreached = unreachedFloorOf(m_player, m_room, m_floor, m_reached);
        std::vector<CellIndex> kept(m_floor.cells.size() + 1); // How many of the cells before each are kept.
        for (CellIndex cell = 0; cell < m_floor.cells.size(); ++cell) {
            kept[cell + 1] = kept[cell] + (m_reached[cell] ? 1 : 0);
            m_floor.cells[kept[cell]] = m_floor.cells[cell];
        }
        m_floor.cells.resize(kept.back());
        for (FloorCell& cell : m_floor.cells)
            for (CellIndex& next : cell.next)
                next = next == noCell ? noCell : kept[next];
        for (auto& [tile, range] : m_floor.tiles)
            range = {kept[range.first], kept[range.second]};
        for (CellIndex& start : m_floor.starts)
            start = kept[start];
        for (Passage& passage : m_floor.passages)
            std::tie(passage.from, passage.to) = std::pair(kept[passage.from], kept[passage.to]);
        std::ranges::stable_sort(m_floor.passages, {}, &Passage::from);
        return std::move(m_floor);
    }

private:
    [[nodiscard]] static std::set<Square> tilesAround(const std::set<Square>& tiles, int reach) {
        std::set<Square> around;
        for (const Square tile : tiles)
            for (int z = -reach; z <= reach; ++z)
                for (int x = -reach; x <= reach; ++x)
                    around.insert({tile.x + x, tile.z + z});
        return around;
    }

    [[nodiscard]] Square tileOf(CellIndex cell) const { return FloorGrid::tileOf(m_floor.cells[cell].square); }

    void makeTiles(std::set<Square> wanted) {
        std::erase_if(wanted, [&](Square tile) { return m_floor.tiles.contains(tile); });
        const std::vector tiles(wanted.begin(), wanted.end());
        std::vector<std::vector<FloorCell>> made(tiles.size());
        forEachInParallel(tiles.size(), [&](std::size_t index) {
            m_progress.throwIfCancelled();
            made[index] = m_room.cellsOf(m_floor.grid, tiles[index]);
        });
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            const auto first = static_cast<CellIndex>(m_floor.cells.size());
            m_floor.cells.insert(m_floor.cells.end(), made[index].begin(), made[index].end());
            m_floor.tiles[tiles[index]] = {first, static_cast<CellIndex>(m_floor.cells.size())};
        }
        m_reached.resize(m_floor.cells.size());
    }

    void reach(CellIndex index, double time) {
        if (FloorCell& cell = m_floor.cells[index]; cell.moment == FloorCell::still)
            cell.time = static_cast<float>(time);
        m_reached[index] = true;
        m_area += m_floor.cells[index].area;
        m_front.push_back(index);
        m_untried.push_back(index);
    }

    /// Walks on from the latest cells for as far as the player can.
    void walk() {
        constexpr std::size_t cellsInBatch = 64;
        while (!m_front.empty() && !isTooLarge()) {
            const std::vector<CellIndex> front = std::exchange(m_front, {});
            std::set<Square> entered;
            for (const CellIndex cell : front)
                if (m_entered.insert(tileOf(cell)).second)
                    entered.insert(tileOf(cell));
            makeTiles(tilesAround(entered, 1));
            forBatchesInParallel(front.size(), cellsInBatch, [&](std::size_t first, std::size_t end) {
                for (const CellIndex cell : std::span(front).subspan(first, end - first))
                    m_floor.cells[cell].next = m_ways.walksFrom(cell);
            });
            for (const CellIndex cell : front)
                for (const CellIndex next : m_floor.cells[cell].next)
                    if (next != noCell && !m_reached[next])
                        reach(next, m_floor.cells[cell].time);
            m_progress.report(std::min(
                std::max(m_area / m_room.mostArea(), static_cast<double>(m_floor.cells.size()) / mostCells), 1.0));
        }
    }

    /// The height of the lowest floor within a leap of a tile that has not been reached, or nothing if all have been.
    [[nodiscard]] std::optional<double> lowestUnreachedAround(Square tile, double height) {
        const double deepest = std::clamp(m_room.bounds().low.y - height, -CharacterController::longestFall, 0.0);
        const double range = m_ways.rangeTo(deepest, m_player.jumps()) / m_floor.grid.spacing + 2;
        const std::set<Square> around =
            tilesAround({tile}, static_cast<int>(std::min(range / FloorGrid::tileSide, 8.0)) + 1);
        makeTiles(around);
        std::optional<double> lowest;
        for (const Square near : around)
            for (auto [cell, end] = m_floor.tiles.at(near); cell < end; ++cell)
                if (!m_reached[cell])
                    lowest = std::min(lowest.value_or(infinity), m_floor.cells[cell].position.y);
        return lowest;
    }

    /// Looks for passages from a few cells at a time, and walks on from each, so that few lead to the same place.
    void spread() {
        constexpr std::size_t cellsInRound = 64;
        for (walk(); !m_untried.empty() && !isTooLarge();) {
            std::vector<CellIndex> untried = std::exchange(m_untried, {});
            std::ranges::sort(untried);
            for (auto first = untried.begin(); first != untried.end() && !isTooLarge();) {
                const Square tile = tileOf(*first);
                const std::span cells(first,
                                      std::ranges::lower_bound(first, untried.end(), m_floor.tiles.at(tile).second));
                const auto heightOf = [&](CellIndex cell) { return m_floor.cells[cell].position.y; };
                const std::optional<double> lowest =
                    lowestUnreachedAround(tile, heightOf(std::ranges::max(cells, {}, heightOf)));
                for (std::size_t done = 0; lowest && done < cells.size(); done += cellsInRound)
                    leapFrom(cells.subspan(done, std::min(cellsInRound, cells.size() - done)), *lowest);
                first += std::ssize(cells);
            }
        }
    }

    void leapFrom(std::span<const CellIndex> cells, double lowest) {
        std::vector<std::vector<Passage>> found(cells.size());
        forEachInParallel(cells.size(), [&](std::size_t index) {
            m_progress.throwIfCancelled();
            found[index] = m_ways.passagesFrom(cells[index], lowest);
        });
        for (std::vector<Passage>& passages : found) {
            for (Passage& passage : passages) {
                // One cell may be the only way to several places.
                m_untried.push_back(passage.from);
                if (m_reached[passage.to])
                    continue;
                reach(passage.to, passage.way.time);
                m_floor.passages.push_back(std::move(passage));
                walk();
            }
        }
    }

    const Player& m_player;
    const StandingRoom& m_room;
    WalkableArea m_floor; ///< It has every cell of the tiles that have been made.
    std::vector<bool> m_reached;
    Ways m_ways;
    Progress m_progress;
    double m_area = 0;                ///< How much has been reached.
    std::set<Square> m_entered;       ///< The tiles that the player has been in.
    std::vector<CellIndex> m_front;   ///< Reached cells that have not been walked on from.
    std::vector<CellIndex> m_untried; ///< Reached cells from which passages have not been looked for.
};

void measureClearances(WalkableArea& floor) {
    for (std::uint8_t round = 0; round < 3; ++round)
        for (FloorCell& cell : floor.cells)
            if (cell.clearance == round && std::ranges::all_of(cell.next, [&](CellIndex next) {
                    return next != noCell && floor.cells[next].clearance >= round;
                }))
                ++cell.clearance;
}

} // namespace

WalkableArea findWalkableArea(const Player& player, const OtherStarts& others, double spacing,
                              const Progress& progress) {
    constexpr double widestInRadii = 3; // A wider square could hold two places that are not joined.
    // The grid goes with the start, so moving a scene changes nothing. Its lines keep off round numbers, where walls
    // are.
    constexpr Vec3 offset{0.47, 0, 0.53};
    const Moments moments(player);
    const StandingRoom room(player, moments);
    const double finest = spacing / std::ceil(spacing / (widestInRadii * player.capsule().radius));
    for (const double side : {finest, 2 * finest}) {
        Flood flood(player, moments, room, {player.pose.position - offset * side, side}, progress);
        if (!flood.startAt(player.pose.position, infinity))
            throw Error("the player does not start on a floor with room to stand. Put it on a level or a prop");
        for (std::size_t index = 0; index < others.stated.size(); ++index)
            if (!flood.startAt(others.stated[index], infinity))
                throw Error(
                    fmt::format("start {} is not on a floor with room to stand. Move it, or delete it", index + 1));
        for (const Vec3 place : others.recorded)
            flood.startAt(place, player.capsule().step / 4);
        if (flood.isTooLarge())
            continue;
        WalkableArea floor = std::move(flood).finish();
        measureClearances(floor);
        return floor;
    }
    throw Error(fmt::format("the player can reach more than about {:.2g} km² of floor, which is the limit of a survey. "
                            "Fence the playable area in with props",
                            4 * finest * finest * mostCells / 1e6));
}

} // namespace railwright
