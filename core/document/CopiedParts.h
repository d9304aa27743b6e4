#pragma once

#include "core/document/Edit.h"

namespace railwright {

/// Parts that have been copied from a project, in a form that can be pasted into another project.
struct CopiedParts {
    /// The selected things. Selected points, shots and other parts are held in copies of their owners that
    /// contain only the selected parts.
    Project things;
    Project needs; ///< The other things that `things` refer to, directly or indirectly.
    /// True if the selection was only parts of one thing, such as points of one rail.
    bool looseParts = false;
};

/// Copies the selection. A sequence is copied with its staging, and with the cameras and rails that only it uses.
[[nodiscard]] CopiedParts copy(const Project& project, const Selection& selection);

/// A time in a take.
struct Playhead {
    Id take = 0;
    double time = 0;
    double cameraStart = 0; ///< The take's time at which the clock of the camera on the timeline is 0.
};

/// Adds the copied things at their original positions, and selects them. The things that they refer to are added too,
/// unless the project already has identical ones. Loose points continue the current rail. If the playhead is in a
/// sequence, loose shots go after the sequence's last selected shot or else at its end, and other loose parts start at
/// the playhead.
[[nodiscard]] Edit paste(Project project, const Selection& selection, const CopiedParts& copied,
                         Playhead playhead = {});

/// Duplicates the selection. Copies of things are added to the project, and copies of points go after the last selected
/// point of their rail. A copy of any other part goes next to the original.
[[nodiscard]] Edit duplicate(const Project& project, const Selection& selection);

} // namespace railwright
