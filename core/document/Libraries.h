#pragma once

// A project *borrows* the subjects, cameras and sequences of its libraries, with the rails that those use. Borrowed
// things stand in the project's lists like its own, so everything else treats them alike. They are not saved with the
// project, and only their own file can change them. The exception is a borrowed subject's staging, which the project
// may replace, because each level starts its hero somewhere else.

#include "core/document/Edit.h"

namespace railwright {

/// Returns the project with what its libraries' files now hold. A library that cannot be used gets a `problem`.
/// A borrowed thing that has not changed stays the same object, and one that has keeps its id.
[[nodiscard]] Project withBorrowedThings(Project project);

/// Completes an edit of an unstaged project. It notes new staging for borrowed subjects, and brings borrowed things and
/// inherited values up to date. Throws an Error if the edit changes a borrowed thing in any other way.
[[nodiscard]] Project withSharingSettled(Project edited, const Project& before);

/// Drops the staging that the project gives to the selected borrowed subjects. For a selected library, it drops the
/// staging of subjects that the library no longer has.
[[nodiscard]] Edit dropLibraryStaging(const Project& project, const Selection& selection);
/// Whether there is any such staging to drop.
[[nodiscard]] bool hasLibraryStaging(const Project& project, const Selection& selection);

/// Throws an Error that names the first library that cannot be used.
void requireLibraries(const Project& project);

/// Returns a thing as it would be if it were the project's own.
template <class T>
[[nodiscard]] T asOwn(T thing) {
    thing.locked = thing.locked && !thing.isBorrowed();
    thing.library.clear();
    return thing;
}

} // namespace railwright
