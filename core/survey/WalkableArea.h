#pragma once

#include "core/base/Progress.h"
#include "core/survey/Replay.h"

#include <deque>

namespace railwright {

using CellIndex = std::uint32_t;
inline constexpr CellIndex noCell = std::numeric_limits<CellIndex>::max();

/// A square of a grid, by its column and its row.
struct Square {
    int x = 0;
    int z = 0;

    bool operator==(const Square&) const = default;
    /// Squares are in order row by row.
    auto operator<=>(const Square& other) const { return std::tie(z, x) <=> std::tie(other.z, other.x); }
};

/// A level grid of squares, which are gathered into square tiles.
struct FloorGrid {
    static constexpr int tileBits = 5;
    static constexpr int tileSide = 1 << tileBits;

    Vec3 origin;
    double spacing = 1; ///< The side of a square, in metres.

    [[nodiscard]] Square squareOf(Vec3 point) const {
        return {static_cast<int>(std::floor((point.x - origin.x) / spacing)),
                static_cast<int>(std::floor((point.z - origin.z) / spacing))};
    }
    /// The middle of a square, at a height.
    [[nodiscard]] Vec3 middleOf(Square square, double y) const {
        return {origin.x + (square.x + 0.5) * spacing, y, origin.z + (square.z + 0.5) * spacing};
    }
    [[nodiscard]] static Square tileOf(Square square) { return {square.x >> tileBits, square.z >> tileBits}; }
};

/// The part of one floor that lies in one square. A floor that a clip moves has a cell for each of many moments.
struct FloorCell {
    static constexpr std::array<Square, 4> ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    static constexpr std::int16_t still = -1;

    Vec3 position; ///< A place on the floor where the player can stand, as near to the square's middle as there is one.
    Square square;
    float area = 0; ///< In square metres. A floor that moves is counted only in its first moment.
    float time = 0; ///< A second of the level's clips at which the player can be here.
    /// The cell that the player can walk to in each of the `ways`.
    std::array<CellIndex, 4> next{noCell, noCell, noCell, noCell};
    std::int16_t moment = still; ///< Which of the moments a moving floor is here in.
    std::uint8_t clearance = 0;  ///< How many cells lie between this one and a wall or a ledge, up to 3.
    bool open = false;           ///< Whether the floor fills the square, and nothing stands near.
    bool facesUp = true;         ///< False on the back of a face, which can be stood on but is seldom meant to be.
};

/// A way from one cell to another that is more than a walk: a jump, a drop, a ride, or a door that opens.
struct Passage {
    CellIndex from = 0;
    CellIndex to = 0;
    Replay way;
};

/// A square of floor that a player could stand on, and cannot get to.
struct UnreachedFloor {
    Vec3 position;
    float side = 0;
    float area = 0;
    bool isRoof = false; ///< Whether it is only the top of a building, and so no sign that the level was missed.
};

/// Everywhere that a player can get to from some starts.
struct WalkableArea {
    FloorGrid grid;
    std::deque<FloorCell> cells;                             ///< Tile by tile, and in a tile by their squares.
    std::map<Square, std::pair<CellIndex, CellIndex>> tiles; ///< Each tile's first cell, and the one after its last.
    std::vector<CellIndex> starts;
    std::vector<Passage>
        passages; ///< In order of `from`. They are enough to reach every cell, and are not all there are.
    std::vector<UnreachedFloor> unreached;

    [[nodiscard]] double area() const;
    [[nodiscard]] double unreachedArea() const;
    /// The cell that is reached by walking one square along x or z, if there is one.
    [[nodiscard]] std::optional<CellIndex> neighbour(CellIndex cell, int alongX, int alongZ) const;
    /// The cells in the squares that are at most `reach` columns and rows from one.
    [[nodiscard]] std::vector<CellIndex> cellsNear(Square middle, int reach) const;
    /// The cell that a player is on or above, or beside if there is none there.
    [[nodiscard]] std::optional<CellIndex> cellUnder(Vec3 feet) const;
    [[nodiscard]] CellIndex nearestTo(Vec3 point) const;
};

/// The places from which a player sets out, besides its own start.
struct OtherStarts {
    std::vector<Vec3> stated;   ///< Each of these must have a floor under it.
    std::vector<Vec3> recorded; ///< Places in recorded play, of which only those on a floor count.
};

/// Finds everywhere that a player can walk, drop, jump or ride to. The squares are at most `spacing` wide, or twice
/// that if there would be too many to hold. Throws an Error if there are still too many, or if a start has no floor
/// under it.
[[nodiscard]] WalkableArea findWalkableArea(const Player& player, const OtherStarts& others, double spacing,
                                            const Progress& progress = {});

} // namespace railwright
