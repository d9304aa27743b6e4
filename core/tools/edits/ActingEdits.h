#pragma once

// Edits that tell an actor where to go and whom to face. Their times are the screen's.

#include "core/bake/Program.h"
#include "core/document/Edit.h"

namespace railwright {

/// The subject that is selected or has selected parts, if there is just one and it can be given moves.
[[nodiscard]] Shared<BuiltSubject> selectedActor(const Program& program, const Selection& selection);

/// Has a subject set off at a time for a place on the floor, on a new rail that `findWalk` lays. That takes the place
/// of any walk which begins then. Later walks that were laid in this way, and have not been changed, are laid again
/// from where the subject now is. Throws an Error if there is no way.
[[nodiscard]] Edit walkTo(const Program& program, Id subject, double time, Vec3 place, bool runs);

/// Starts a rail that a subject walks from a time on, which leads from where it then is to a place.
[[nodiscard]] Edit startPath(const Program& program, const BuiltSubject& subject, double time, Vec3 place);

/// Has a subject turn to another at a time, or as soon as it has finished the walk that it is on then. At the very
/// start, one who stands simply begins that way round.
[[nodiscard]] Edit turnToFace(const Program& program, Id subject, Id other, double time);

/// Makes a walk or a turn end at a time. A rail with beats, or a borrowed or locked one, keeps its own timing.
[[nodiscard]] Edit retimeMove(const Program& program, Ref move, double time);

/// Has each selected subject face the nearest other selected one, or else the nearest of all. Throws an Error if there
/// is nobody else.
[[nodiscard]] Edit faceNearest(const Program& program, const Selection& selection, double time);

} // namespace railwright
