#pragma once

#include "core/bake/Program.h"
#include "core/document/Edit.h"

namespace railwright {

/// What the user has clicked, for a camera to aim at or to focus on.
struct PickedTarget {
    Vec3 position;
    Ref owner; ///< Whose surface was clicked. A subject is followed, and anything else gives a fixed point.
    bool focusOnly = false;
};

/// Has the camera on screen in the `active` take arrive on a target at the playhead, by a turn or a pull of focus that
/// starts early enough to be gentle. A turn or a pull that is under way then gets the new target instead. Throws an
/// Error if there is no camera that can be changed.
[[nodiscard]] Edit pickTarget(const Program& program, Id active, double time, const PickedTarget& picked);

} // namespace railwright
