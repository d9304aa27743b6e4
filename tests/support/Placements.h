#pragma once

// Plays conversations and anchored sequences at seeded places in a level, as a game would, and judges the pictures by
// the level's triangles and the actors' capsules alone.

#include "tests/support/Stages.h"

#include <railwright/LiveDirector.h>

namespace railwright::test {

/// Someone whom a game has put somewhere.
struct PlacedActor {
    std::string name;
    Vec3 feet;
    double yaw = 0;
    double height = 1.8;
};

/// What was seen over many placements.
struct PlacementTally {
    int placements = 0;
    int judged = 0; ///< Lines of a conversation, or shots of a sequence.
    int shown = 0;  ///< Those that show their subject's face.
    int framesInWall = 0;
    int framesInActor = 0;
    int crossings = 0;
    int jumps = 0; ///< Moves of over 0.25 m from one frame to the next, with no cut.
    int mostSweeps = 0;
    std::string firstFault;

    [[nodiscard]] double shareShown() const { return 1.0 * shown / judged; }
    [[nodiscard]] std::string summary() const;
};

/// A level with a floor to stand on, and an export to play there.
class PlacementLevel {
public:
    /// The export has the director "Game", the conversation camera "Talk" and the sequences "Chest" and "Greeting".
    explicit PlacementLevel(const RealStage& stage);

    /// Returns people from 0.9 to 2.4 m tall who face each other, each with room to stand and in sight of the rest.
    [[nodiscard]] std::vector<PlacedActor> partyOf(unsigned seed, std::size_t size) const;

    void converse(unsigned seed, std::size_t size, PlacementTally& tally) const;
    /// Plays "Chest" with one actor for an even seed, and "Greeting" with two for an odd one.
    void playAnchored(unsigned seed, PlacementTally& tally) const;

private:
    [[nodiscard]] bool hasRoom(const PlacedActor& actor, const std::vector<PlacedActor>& others) const;
    /// `gap` is the metres between two actors, or 0 to let the seed choose.
    [[nodiscard]] std::vector<PlacedActor> partyAt(unsigned seed, std::size_t size, double gap) const;

    SceneSnapshot m_world;
    WalkableArea m_floor;
    runtime::Export m_export;
};

} // namespace railwright::test
