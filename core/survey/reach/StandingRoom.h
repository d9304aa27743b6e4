#pragma once

#include "core/survey/WalkableArea.h"
#include "core/survey/reach/Moments.h"

namespace railwright {

/// Finds where a player has room to stand, one tile of a grid at a time, whether or not it can get there.
class StandingRoom {
public:
    /// Both arguments must outlive this.
    StandingRoom(const Player& player, const Moments& moments);

    /// The box round every floor.
    [[nodiscard]] const Bounds& bounds() const { return m_bounds; }
    /// The square metres of every floor, with or without room above it.
    [[nodiscard]] double mostArea() const { return m_area; }
    /// The cells of a tile in order of their squares, and from the bottom up. They are not yet joined.
    [[nodiscard]] std::vector<FloorCell> cellsOf(const FloorGrid& grid, Square tile) const;

private:
    struct Floor {
        Triangle corners;
        std::int16_t moment = FloorCell::still;
        bool facesUp = true;
    };
    struct Piece;

    [[nodiscard]] std::vector<Bounds> gatherFloors();
    void addPieces(std::vector<Piece>& pieces, const Floor& floor, const FloorGrid& grid, Square tile) const;
    [[nodiscard]] std::optional<FloorCell> cellOf(std::span<Piece> pieces, const FloorGrid& grid) const;
    [[nodiscard]] std::optional<Vec3> standAt(const SceneSnapshot& world, Vec3 point) const;

    const Player& m_player;
    const Moments& m_moments;
    Capsule m_capsule;
    Bounds m_bounds;
    double m_area = 0;
    std::vector<Floor> m_floors;
    BoundsTree m_tree;
};

} // namespace railwright
