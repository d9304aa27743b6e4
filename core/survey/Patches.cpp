#include "core/survey/Patches.h"

#include <unordered_set>

namespace railwright {

namespace {

using CellSet = std::unordered_set<CellIndex>;

/// Goes on from some cells through those that are `left`, nearest first, and moves each that it meets into `cells`. A
/// thin patch or a border may run diagonally, and a lift's is in many moments, so any cell close by counts.
void spreadThrough(CellSet& left, std::vector<CellIndex>& cells, const WalkableArea& floor) {
    for (std::size_t done = 0; done < cells.size() && !left.empty(); ++done) {
        const FloorCell& cell = floor.cells[cells[done]];
        for (const CellIndex near : floor.cellsNear(cell.square, 1))
            if (std::abs(floor.cells[near].position.y - cell.position.y) < 2 * floor.grid.spacing &&
                left.erase(near) > 0)
                cells.push_back(near);
    }
}

void putDeepestFirst(std::vector<CellIndex>& cells, const WalkableArea& floor) {
    CellSet inner(cells.begin(), cells.end());
    std::erase_if(cells, [&](CellIndex cell) {
        return cell != cells.front() &&
               std::ranges::all_of(floor.cells[cell].next, [&](CellIndex next) { return inner.contains(next); });
    });
    for (const CellIndex cell : cells)
        inner.erase(cell);
    spreadThrough(inner, cells, floor);
    std::ranges::reverse(cells);
}

} // namespace

std::vector<std::vector<CellIndex>> patchesOf(const std::vector<CellIndex>& cells, const WalkableArea& floor) {
    CellSet left(cells.begin(), cells.end());
    std::vector<std::vector<CellIndex>> patches;
    for (const CellIndex first : cells) {
        if (left.erase(first) == 0)
            continue;
        std::vector<CellIndex>& patch = patches.emplace_back(1, first);
        spreadThrough(left, patch, floor);
        putDeepestFirst(patch, floor);
    }
    return patches;
}

} // namespace railwright
