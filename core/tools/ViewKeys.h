#pragma once

// Turning the view into a keyed point or a fixed camera, and back.

#include "core/bake/Program.h"
#include "core/document/Edit.h"
#include "core/tools/Navigator.h"

namespace railwright {

/// Carries on the current rail, or starts one with a camera, at the view's position, yaw, pitch and FOV.
/// Dropped where the last point is, it makes a pan of two seconds on the spot.
[[nodiscard]] Edit dropKey(Project project, const Selection& selection, const Navigator& view);

/// Whether it is a point or a fixed camera: something with a view of its own.
[[nodiscard]] bool hasViewpoint(const Project& project, Ref ref);

/// The view from it: what its rail's camera sees on arriving, where there is such a camera.
[[nodiscard]] Navigator lookThrough(const Program& program, Ref ref, Navigator view);

/// Gives it the view's position, direction and FOV.
[[nodiscard]] Edit updateFromView(Project project, Ref ref, const Navigator& view);

} // namespace railwright
