#pragma once

#include "tests/support/Support.h"

namespace railwright::test {

/// A point that is fixed to a bone of a model.
struct Landmark {
    std::string bone;
    Vec3 offset;
};

/// A model that plays both parts of a scene, with where its eyes and hands really are.
struct Performer {
    std::string fields; ///< Of a subject in a project's text.
    std::array<std::string, 2> gestures;
    double apart = 0; ///< The metres between two of them who talk.
    Landmark eyes;    ///< A capsule has no bones, and this is from its feet.
    std::vector<Landmark> hands;
};

[[nodiscard]] Performer capsulePerformer();
[[nodiscard]] Performer mannequinPerformer();
/// The knight in ../shared/models, whose head is half of its height. Nothing if the file is absent.
[[nodiscard]] std::optional<Performer> knightPerformer();

/// The seconds in which one of the two subjects of `playedScene` does something.
struct Beat {
    std::size_t subject = 0;
    Range span;
};

// The walk and the turn each run on from one line into the next.
inline constexpr Beat walkBeat{1, {7.6, 10.1}};
inline constexpr Beat turnBeat{0, {11, 12}};
inline constexpr std::array<Beat, 2> gestureBeats{{{0, {5.8, 7.1}}, {1, {16.5, 16.9}}}};

/// Compiles a sequence called Scene, with no shots, in which A and B have six lines and play those beats. They stand
/// near (0, 1, 7), which is in the yard of the living room. `fields` are more fields of the project, each with a comma.
[[nodiscard]] Program playedScene(const Performer& performer, const std::string& fields = {});

/// Where a landmark of a subject is in the world.
[[nodiscard]] Vec3 positionOf(const Landmark& landmark, const BuiltSubject& subject, double time);

} // namespace railwright::test
