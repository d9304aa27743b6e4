#include "core/survey/WalkableArea.h"

#include <numeric>

namespace railwright {

double WalkableArea::area() const {
    return std::accumulate(cells.begin(), cells.end(), 0.0,
                           [](double sum, const FloorCell& cell) { return sum + cell.area; });
}

double WalkableArea::unreachedArea() const {
    return std::accumulate(unreached.begin(), unreached.end(), 0.0,
                           [](double sum, const UnreachedFloor& part) { return sum + part.area; });
}

std::optional<CellIndex> WalkableArea::neighbour(CellIndex cell, int alongX, int alongZ) const {
    for (std::size_t way = 0; way < FloorCell::ways.size(); ++way)
        if (FloorCell::ways.at(way) == Square{alongX, alongZ} && cells[cell].next.at(way) != noCell)
            return cells[cell].next.at(way);
    return std::nullopt;
}

std::vector<CellIndex> WalkableArea::cellsNear(Square middle, int reach) const {
    std::vector<CellIndex> found;
    const Square low{middle.x - reach, middle.z - reach};
    const Square high{middle.x + reach, middle.z + reach};
    for (int z = low.z; z <= high.z; ++z) {
        for (Square tile = FloorGrid::tileOf({low.x, z}); tile.x <= FloorGrid::tileOf(high).x; ++tile.x) {
            const auto held = tiles.find(tile);
            if (held == tiles.end())
                continue;
            const auto end = cells.begin() + held->second.second;
            for (auto cell = std::ranges::lower_bound(cells.begin() + held->second.first, end, Square{low.x, z}, {},
                                                      &FloorCell::square);
                 cell != end && cell->square <= Square{high.x, z}; ++cell)
                found.push_back(static_cast<CellIndex>(cell - cells.begin()));
        }
    }
    return found;
}

std::optional<CellIndex> WalkableArea::cellUnder(Vec3 feet) const {
    // A floor above the feet counts as further off than any that is below them.
    const auto gapTo = [&](CellIndex cell) {
        const double below = feet.y - cells[cell].position.y;
        return length(across(cells[cell].position - feet, worldUp)) +
               (below > -grid.spacing ? std::abs(below) / 2 : 1e6 - below);
    };
    const std::vector<CellIndex> near = cellsNear(grid.squareOf(feet), 1);
    return near.empty() ? std::nullopt : std::optional(std::ranges::min(near, {}, gapTo));
}

CellIndex WalkableArea::nearestTo(Vec3 point) const {
    const auto nearest =
        std::ranges::min_element(cells, {}, [&](const FloorCell& cell) { return distance(cell.position, point); });
    return static_cast<CellIndex>(nearest - cells.begin());
}

} // namespace railwright
