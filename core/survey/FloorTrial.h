#pragma once

#include "core/bake/Program.h"
#include "core/survey/WalkableArea.h"

namespace railwright {

/// How a sequence fares with its anchor on each part of the playable floor, facing each of four ways.
struct FloorTrial {
    struct Spot {
        Vec3 position;
        std::uint8_t tried = 0; ///< The facings in which the cast has room to stand. Never 0.
        std::uint8_t failed = 0;
        double failingYaw = 0; ///< One of the facings that fail, if any does.
    };

    Id sequence = 0;
    FloorGrid grid;
    std::vector<Spot> spots; ///< In the order of the floor's cells.

    // What was tried.
    Shared<LazyTake> take;
    Shared<Scene> scenery;
    runtime::Mark anchor;

    /// Whether trying the sequence in a program would play the same take in the same level.
    [[nodiscard]] bool holdsFor(const Program& program) const;
    /// A sentence with the share of the tries that fail.
    [[nodiscard]] std::string summary() const;
};

/// Plays a sequence all over the floor, as a game would. A try fails if the camera clips the level, is cramped,
/// or loses the subject's head for longer than the check's grace. The floor is that of the first director's
/// player, or else what the first of the cast can reach from the first place or from where it starts. Throws an Error
/// that says why, if the sequence is unfinished or there is no such floor.
[[nodiscard]] FloorTrial tryEverywhere(const Program& program, Id sequence, const Progress& progress = {});

} // namespace railwright
