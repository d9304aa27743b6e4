#pragma once

#include "core/survey/WalkableArea.h"
#include "core/survey/reach/Moments.h"

namespace railwright {

/// Tries the ways in which a player might get from one cell to others. Any thread may ask.
class Ways {
public:
    /// `floor` has every cell with standing room, and `reached` says which the player has got to. All the arguments
    /// must outlive this.
    Ways(const Player& player, const Moments& moments, const WalkableArea& floor, const std::vector<bool>& reached)
        : m_player(player), m_capsule(player.capsule()), m_moments(moments), m_floor(floor), m_reached(reached) {}

    /// The cells that the player can walk to from one, as `FloorCell::next` has them.
    [[nodiscard]] std::array<CellIndex, 4> walksFrom(CellIndex index) const;

    /// Passages from a cell to some that have not been reached. No floor nearby is lower than `lowest`.
    [[nodiscard]] std::vector<Passage> passagesFrom(CellIndex index, double lowest) const;

    /// The most metres over the ground that a player can cover in the air, to a floor that is `rise` metres higher.
    /// It is negative if the player cannot get that high.
    [[nodiscard]] double rangeTo(double rise, int jumps) const;

private:
    [[nodiscard]] bool walks(const SceneSnapshot& world, Vec3 from, Vec3 to) const;
    [[nodiscard]] bool walksOrSidesteps(const SceneSnapshot& world, Vec3 from, Vec3 to) const;
    /// A walk to a cell close by that is diagonal, or is open only at some moments.
    [[nodiscard]] std::optional<Passage> walkAtSomeMoment(CellIndex from, CellIndex to) const;
    [[nodiscard]] bool mayFly(const SceneSnapshot& world, Vec3 from, Vec3 to) const;
    /// How far along `way` the floor goes on from a place, up to the length of `way`.
    [[nodiscard]] Vec3 endOfFloor(const SceneSnapshot& world, Vec3 from, Vec3 way) const;
    [[nodiscard]] std::optional<Passage> leap(CellIndex from, CellIndex to) const;
    /// Plays a way, and returns it as a passage if it ends in a cell that has not been reached.
    [[nodiscard]] std::optional<Passage> attempt(CellIndex from, Replay way) const;

    const Player& m_player;
    Capsule m_capsule;
    const Moments& m_moments;
    const WalkableArea& m_floor;
    const std::vector<bool>& m_reached;
};

} // namespace railwright
