#pragma once

#include "core/survey/WalkableArea.h"
#include "tests/support/Support.h"

namespace railwright::test {

/// One of the real levels, with the floor that a player can reach in it without jumping.
struct RealStage {
    std::string name;
    Program level;
    WalkableArea floor;

    [[nodiscard]] const SceneSnapshot& world() const { return level.scenery->still(); }
};

/// The dungeon, the arena and the living room. Empty if the levels are absent.
[[nodiscard]] const std::vector<RealStage>& realStages();

/// Adds subjects called A, B and so on, who stand in a ring round a point of the floor and face its middle.
void addConversation(Project& project, Vec3 middle, int count, double yaw);

/// The stage's project with a conversation at a random place where everyone has room to stand.
[[nodiscard]] Project conversationOn(const RealStage& stage, int count, SeededRandom& random);

/// The stage's project with a subject called A, who takes an ordinary walk at `speed` metres a second.
[[nodiscard]] Project walkOn(const RealStage& stage, double speed, SeededRandom& random);

/// Adds a sequence called Scene with no shots, whose cues go among the subjects at random for at least so many seconds.
void addCues(Project& project, double seconds, SeededRandom& random);

/// Where a point is in a frame's picture, from 0 to 1, by the projection that the picture is drawn with.
[[nodiscard]] Pixel drawnAt(const runtime::Frame& frame, Vec3 point);

} // namespace railwright::test
