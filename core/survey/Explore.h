#pragma once

#include "core/survey/Playtest.h"
#include "core/survey/Routes.h"

namespace railwright {

/// Makes the play that looks for faults in motion. Each replay is random, but depends only on its place and the seed.
class Explorer {
public:
    /// `spacing` sets how densely the floor is played. The first three arguments must outlive the explorer.
    Explorer(const Playtest& playtest, const WalkableArea& floor, const Routes& routes, double spacing, unsigned seed);

    [[nodiscard]] std::size_t size() const { return m_plans.size(); }
    [[nodiscard]] Replay replay(std::size_t index) const;

private:
    /// Play that wanders from a cell, waits for a camera's own clock to run out, runs over a border, or takes a
    /// passage.
    struct Plan {
        enum class Type : std::uint8_t { Wander, Wait, Cross, Pass };

        Type type = Type::Wander;
        std::size_t index = 0; ///< That of the cell, the arrival, the crossing or the passage.
        std::uint64_t seed = 0;
    };
    class Dice;

    [[nodiscard]] Replay wanderFrom(CellIndex cell, Dice& dice) const;
    [[nodiscard]] Replay cross(Routes::Crossing crossing, Dice& dice) const;
    /// Adds so many seconds of random input.
    void addWandering(Replay& replay, double seconds, Dice& dice) const;

    const Playtest& m_playtest;
    const WalkableArea& m_floor;
    const Routes& m_routes;
    std::vector<Plan> m_plans;
};

} // namespace railwright
