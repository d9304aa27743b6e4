#pragma once

#include "core/solve/Proposal.h"
#include "core/solve/compose/Actor.h"

namespace railwright {

enum class ShotSize : std::uint8_t { Wide, Full, Medium, CloseUp, TwoShot, OverShoulder };
enum class ShotAngle : std::uint8_t { High, Level, Low };

/// A shot as a director would ask for it.
struct NamedShot {
    ShotSize size = ShotSize::Medium;
    ShotAngle angle = ShotAngle::Level;
    /// Who is in the shot, with the one whom it favours first. A medium shot and a close-up show only the first, who
    /// looks towards the second. An over-the-shoulder shot looks past the second.
    std::vector<const BuiltSubject*> subjects;
    std::optional<Vec3> side; ///< A point on the side of the line that the camera has to keep to.

    /// The subjects that have to be seen.
    [[nodiscard]] std::vector<const BuiltSubject*> featured() const;
};

/// A fixed camera that gives a named shot, and pans to keep its subject in place.
struct Setup {
    NamedShot shot;
    Camera camera;
    runtime::Frame frame;
    double cost = 0; ///< 0 for a textbook shot with nothing in its way, and about 1 for a noticeably worse one.
};

/// Finds the best place for a shot at a time. Returns nothing if no place has room and sight of the subjects.
[[nodiscard]] std::optional<Setup> findSetup(const Program& program, const NamedShot& shot, double time);

/// The name of the undo step that `proposeShot` proposes.
inline constexpr std::string_view addedShot = "Add named shot";

/// Proposes a camera for a named shot. It keeps to the side of the line that the newest fixed camera on these subjects
/// is on, or else to that of `shot.side`. Throws an Error that says why, if there can be no such shot.
[[nodiscard]] Proposal proposeShot(const Program& program, NamedShot shot, double time);

} // namespace railwright
