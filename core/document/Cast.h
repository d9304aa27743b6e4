#pragma once

// A sequence may own its cast: who is in it, and their staging there. Everything that places, plays or judges subjects
// reads the staging on the subjects themselves. So to work on such a sequence, the project is *staged* for it, which
// puts the cast's staging on the subjects. Unstaging takes whatever has been edited back into the sequence.

#include "core/document/Edit.h"

#include <map>

namespace railwright {

/// Whether a take is a sequence that owns its cast.
[[nodiscard]] bool ownsCast(const Project& project, Id take);

/// Returns the project staged for a take, or unstaged if the take has no stage of its own. A subject that comes out as
/// it is in `earlier` is the same object, so that comparing pointers still shows what has changed.
[[nodiscard]] Project staged(Project project, Id take, const Project& earlier = {});

/// Returns the project as it is saved. A subject that has been added or staged meanwhile joins the cast.
[[nodiscard]] Project unstaged(Project project, const Project& earlier = {});

/// Returns a subject with its own staging, whichever sequence its project is staged for.
[[nodiscard]] Subject unstaged(Subject subject);

/// Returns a sequence that owns its cast. If it did not, the cast is everyone, as the project stages them.
[[nodiscard]] Sequence withOwnCast(Sequence sequence, const Project& project);

/// Keeps an edit that was made while watching `take` from restaging any other scene. A sequence that shared the
/// project's staging gets a cast of its own, and a rail that another scene also walks is copied. Both projects must be
/// unstaged.
[[nodiscard]] Project withScenesKeptApart(Project edited, const Project& before, Id take);

/// Puts the selected subjects into a sequence's cast, as the project stages them, or takes them out.
[[nodiscard]] Edit setInCast(const Project& project, const Selection& selection, Id sequence, bool present);

/// Drops a sequence's own cast, so that everyone is there as the project stages them.
[[nodiscard]] Edit dropCast(const Project& project, Id sequence);

/// Takes a subject out of every cast.
void removeFromCasts(Project& project, const std::string& subject);

/// For each camera and rail that only one sequence uses, the id of that sequence.
using Belongings = std::map<Id, Id>;
[[nodiscard]] Belongings belongingsOf(const Project& project);

} // namespace railwright
