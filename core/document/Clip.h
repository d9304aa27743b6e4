#pragma once

#include "core/document/Edit.h"

namespace railwright {

/// What is copied, in a form that can go to another project.
struct Clip {
    Project things; ///< What was selected. Selected points, shots and events stand in rails and sequences of their own.
    Project needs;  ///< The things that those refer to.
    bool looseParts = false; ///< Only points of one rail, or shots and events of one sequence, were selected.
};

[[nodiscard]] Clip copy(const Project& project, const Selection& selection);

/// A time in a take.
struct Playhead {
    Id take = 0;
    double time = 0;
};

/// Adds the clip's things, in place, and selects them. What they need comes too, unless the project has the very
/// same. Loose points carry on the current rail. If the playhead is in a sequence, loose shots follow its last selected
/// shot or go at its end, and loose events start at the playhead.
[[nodiscard]] Edit paste(Project project, const Selection& selection, const Clip& clip, Playhead playhead = {});

/// Copies of things join the project, and copies of points follow the last selected point of their rail.
/// A shot or an event is doubled where it is.
[[nodiscard]] Edit duplicate(const Project& project, const Selection& selection);

} // namespace railwright
