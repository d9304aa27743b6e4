#pragma once

#include "core/solve/Proposal.h"
#include "core/solve/compose/Actor.h"

#include <railwright/shots/ShotSizes.h>

namespace railwright {

using runtime::ShotSize;
enum class ShotAngle : std::uint8_t { High, Level, Low };

/// A shot as a director would ask for it.
struct NamedShot {
    ShotSize size = ShotSize::Medium;
    ShotAngle angle = ShotAngle::Level;
    /// Who is in the shot, with the one whom it favours first. A medium shot and a close-up show only the first, who
    /// looks towards the second. An over-the-shoulder shot looks past the second.
    std::vector<const BuiltSubject*> subjects;
    std::optional<Vec3> side; ///< A point on the side of the line that the camera has to keep to.
    /// Points that the shot is widened to show, such as the hands during a gesture or the path of a walk.
    std::vector<Vec3> action;
    /// A later time at which a group must look well from the same direction, such as the end of a walk.
    std::optional<double> until;

    /// The subjects that have to be seen.
    [[nodiscard]] std::vector<const BuiltSubject*> featured() const;
    /// The same shot of the second subject, who looks towards the first.
    [[nodiscard]] NamedShot reversed() const;
};

/// The name of the camera for a shot, such as "Ben over Ada".
[[nodiscard]] std::string nameOfShot(const NamedShot& shot);

/// The name of the undo step that `proposeShot` proposes.
inline constexpr std::string_view addedShot = "Add named shot";

/// Proposes a camera for a named shot. It keeps to the side of the line that the newest fixed camera on these subjects
/// is on, or else to that of `shot.side`. Throws an Error that says why, if there can be no such shot.
[[nodiscard]] Proposal proposeShot(const Program& program, NamedShot shot, double time);

} // namespace railwright
