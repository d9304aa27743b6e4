#pragma once

#include "core/survey/Player.h"

namespace railwright {

/// When a player makes the jumps after the first: at the top of each, or as late as still gets it to where it is going.
enum class Jump : std::uint8_t { None, High, Far };

/// What the player's hands do for a while.
struct Step {
    double seconds = 0;     ///< The step ends after this long, or when the player arrives or lands, if that is sooner.
    std::optional<Vec3> to; ///< Where the stick leads. With none it is released, and only time on the floor counts.
    bool runs = false;
    Jump jump = Jump::None;
    bool stops = false;     ///< Whether the player slows down so as to arrive at rest.
    bool setsState = false; ///< Whether the game sets the replay's state as the step begins, and not from the start.
    runtime::LookInput turn = {}; ///< The degrees by which the view turns in `seconds`.
};

/// A walk that ends at rest at a place, which is at most `metres` away.
[[nodiscard]] inline Step walkTo(Vec3 place, double metres, const Movement& movement) {
    return {0.8 + 2 * metres / movement.speed, place, false, Jump::None, true};
}

/// A short piece of play: where the player is put down, and what it then does.
struct Replay {
    Vec3 start;
    double yaw = 0;
    double time = 0; ///< The second of the level's clips at which it begins.
    std::vector<Step> steps;
    std::string state; ///< The game state that is set, or empty.
    ParameterValue parameter;
    std::string aspect; ///< The shape of the picture, or empty for the project's own.

    [[nodiscard]] double seconds() const;
    [[nodiscard]] bool jumps() const {
        return std::ranges::any_of(steps, [](const Step& step) { return step.jump != Jump::None; });
    }
    /// A number that is the same for two replays only if they are the same.
    [[nodiscard]] std::uint64_t hash() const;
};

/// What the player did in a replay.
struct Performed {
    RecordedMotion motion;
    std::vector<std::size_t> stepEnds; ///< The index of the pose at which each step ended.
    std::vector<bool> stands;          ///< For each pose, whether the player is on a floor.
    bool hasFloor = true; ///< If there is no floor at the start, as when a lift has moved on, nothing is played.
    Vec3 feet;            ///< Where the player ended.
    bool rides = false;   ///< Whether it ended on something that moves.
};

/// Plays a replay with the character that Drive uses. A fall that never lands and being crushed are deaths, and are
/// left out.
[[nodiscard]] Performed perform(const Replay& replay, const Player& player);

} // namespace railwright
