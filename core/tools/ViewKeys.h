#pragma once

// Turning the view into a keyed point or a fixed camera, and back.

#include "core/bake/Program.h"
#include "core/document/Edit.h"
#include "core/tools/Navigator.h"

namespace railwright {

/// The name of the undo step that `dropKey` makes.
inline constexpr std::string_view droppedFromView = "Drop point from view";

/// Carries on the current rail, or starts one with a camera, at the view's position, yaw and pitch. The first point
/// gives the camera's lens the view's FOV, and the FOV is keyed only once a view has another. Dropped where the last
/// point is, it makes a pan of two seconds on the spot.
[[nodiscard]] Edit dropKey(const Program& program, const Selection& selection, const Navigator& view);

/// Whether it is a point or a fixed camera: something with a view of its own.
[[nodiscard]] bool hasViewpoint(const Project& project, Ref ref);

/// The view from a fixed camera at `time`, or what a rail's camera sees on arriving at a point.
[[nodiscard]] Navigator lookThrough(const Program& program, Ref ref, Navigator view, double time = 0);

/// Makes a point or a fixed camera show what the view shows, with the subjects where they are at `time`. A camera that
/// looks at something in that picture goes on looking at it, at its new place on screen. Any other camera is aimed by
/// angles from then on, and the rail's other points are keyed with the directions that they had.
[[nodiscard]] Edit updateFromView(const Program& program, Ref ref, const Navigator& view, double time = 0);

/// Where a point is in the view's shot, as shares of the picture from its top left. Nothing if it is outside.
[[nodiscard]] std::optional<Pixel> placeInShot(const Navigator& view, double aspect, Vec3 point);

} // namespace railwright
