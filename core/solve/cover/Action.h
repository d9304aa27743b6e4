#pragma once

#include "core/bake/cast/BuiltSubject.h"

namespace railwright {

/// Something that a subject does, which one shot should show from its start to its end.
struct Action {
    enum class Type : std::uint8_t { Walk, Turn, Gesture };

    Type type = Type::Walk;
    const BuiltSubject* subject = nullptr;
    /// In seconds. A walk or a turn has a moment of rest at each end, so that a cut there does not clip it.
    double start = 0;
    double end = 0;
    bool isTalk = false; ///< Whether it is only the way in which the hands go along with speech.

    [[nodiscard]] double middle() const { return (start + end) / 2; }
    /// Whether the action goes on too long for one shot, as when people talk while they walk.
    [[nodiscard]] bool outlastsAShot() const;
    /// Whether a cut at a time would interrupt the action. Of one that outlasts a shot, only the arrival is held.
    [[nodiscard]] bool holdsAt(double time) const;
};

/// Returns a subject's walks, turns on the spot and gestures that start within so many seconds. A jump to a mark is no
/// action, and nor is a clip that leaves the hands still or that loops for long.
[[nodiscard]] std::vector<Action> actionsOf(const BuiltSubject& subject, double seconds);

/// Returns the points that a picture needs if it is to show an action between two times: the hands of a gesture, or
/// the head and the feet along a walk.
[[nodiscard]] std::vector<Vec3> pointsOf(const Action& action, double from, double to);

} // namespace railwright
