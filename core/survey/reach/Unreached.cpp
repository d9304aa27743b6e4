#include "core/survey/reach/Unreached.h"

#include "core/base/Parallel.h"

namespace railwright {

namespace {

/// The back of a face, and the ground inside a solid block, are no part of a level's floor.
bool isMeantAsFloor(const FloorCell& cell, const Player& player) {
    return cell.facesUp && cell.moment == FloorCell::still &&
           !player.scenery->still().encloses(cell.position + worldUp * player.capsule().waist(), infinity);
}

/// A roof is the highest floor over one that is reached, or the one loft between them, or the top of a block that
/// stands on the ground.
bool isRoof(CellIndex index, const WalkableArea& floor, const std::vector<bool>& reached, const Player& player) {
    const FloorCell& cell = floor.cells[index];
    int above = 0;
    int unreachedBelow = 0;
    bool isOverReached = false;
    bool isOnBlock = false;
    for (const CellIndex near : floor.cellsNear(cell.square, 0)) {
        const FloorCell& other = floor.cells[near];
        if (near == index || !other.facesUp || other.moment != FloorCell::still)
            continue;
        if (other.position.y > cell.position.y)
            ++above;
        else if (reached[near])
            isOverReached = true;
        else if (isMeantAsFloor(other, player))
            ++unreachedBelow;
        else
            isOnBlock = true;
    }
    return above == 0 ? isOverReached || isOnBlock : isOverReached && above == 1 && unreachedBelow == 0;
}

FloorGrid coarseGridFor(const StandingRoom& room, FloorGrid grid) {
    constexpr double mostSquares = 250'000;
    constexpr double mostColumns = 4096;
    while (room.mostArea() > mostSquares * grid.spacing * grid.spacing ||
           2 * room.bounds().radius() > mostColumns * grid.spacing)
        grid.spacing *= 2;
    return grid;
}

} // namespace

std::vector<UnreachedFloor> unreachedFloorOf(const Player& player, const StandingRoom& room, const WalkableArea& floor,
                                             const std::vector<bool>& reached) {
    std::vector<UnreachedFloor> unreached;
    const auto partOf = [](const FloorCell& cell, const FloorGrid& grid, bool roof) {
        return UnreachedFloor{grid.middleOf(cell.square, cell.position.y), static_cast<float>(grid.spacing), cell.area,
                              roof};
    };
    for (CellIndex index = 0; index < floor.cells.size(); ++index) {
        const FloorCell& cell = floor.cells[index];
        if (reached[index] || !isMeantAsFloor(cell, player))
            continue;
        unreached.push_back(partOf(cell, floor.grid, isRoof(index, floor, reached, player)));
    }

    const FloorGrid coarse = coarseGridFor(room, floor.grid);
    const Square low = FloorGrid::tileOf(coarse.squareOf(room.bounds().low));
    const Square high = FloorGrid::tileOf(coarse.squareOf(room.bounds().high));
    std::vector<std::vector<UnreachedFloor>> rows(static_cast<std::size_t>(high.z - low.z + 1));
    forEachInParallel(rows.size(), [&](std::size_t row) {
        for (Square tile{low.x, low.z + static_cast<int>(row)}; tile.x <= high.x; ++tile.x) {
            if (coarse.spacing == floor.grid.spacing && floor.tiles.contains(tile))
                continue;
            for (const FloorCell& cell : room.cellsOf(coarse, tile))
                if (!floor.tiles.contains(FloorGrid::tileOf(floor.grid.squareOf(cell.position))) &&
                    isMeantAsFloor(cell, player))
                    rows[row].push_back(partOf(cell, coarse, false));
        }
    });
    for (const std::vector<UnreachedFloor>& row : rows)
        unreached.insert(unreached.end(), row.begin(), row.end());
    return unreached;
}

} // namespace railwright
