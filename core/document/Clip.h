#pragma once

#include "core/document/Edit.h"

namespace railwright {

/// What is copied, in a form that can go to another project.
struct Clip {
    Project things;           ///< What was selected. Selected points stand in rails of their own.
    Project needs;            ///< The things that those refer to.
    bool loosePoints = false; ///< Only points of one rail were selected.
};

[[nodiscard]] Clip copy(const Project& project, const Selection& selection);

/// Adds the clip's things, in place, and selects them. What they need comes too, unless the project has the very
/// same. Loose points carry on the current rail.
[[nodiscard]] Edit paste(Project project, const Selection& selection, const Clip& clip);

/// Copies of things join the project, and copies of points follow the last selected point of their rail.
/// A shot or an event is doubled where it is.
[[nodiscard]] Edit duplicate(const Project& project, const Selection& selection);

} // namespace railwright
