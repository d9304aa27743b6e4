#pragma once

// Turns the editor's view into a keyed point or a fixed camera, and turns either of them back into a view.

#include "core/bake/Program.h"
#include "core/document/Edit.h"
#include "core/tools/navigate/EditorCamera.h"

namespace railwright {

/// The name of the undo step that `dropKey` makes.
inline constexpr std::string_view droppedFromView = "Drop point from view";

/// Adds a point with the view's position, yaw and pitch to the current rail, or starts a new rail with a camera. The
/// first point sets the camera's lens to the view's FOV, and FOV keys are added only once a view has a different FOV. A
/// point dropped at the position of the last point makes a two-second pan on the spot.
[[nodiscard]] Edit dropKey(const Program& program, const Selection& selection, const EditorCamera& view);

/// Whether `ref` has a view of its own, which is true of a rail's point and of a fixed camera.
[[nodiscard]] bool hasViewpoint(const Project& project, Ref ref);

/// Returns the view from a fixed camera at `time`, or the view that a rail's camera has on arriving at a point.
[[nodiscard]] EditorCamera lookThrough(const Program& program, Ref ref, EditorCamera view, double time = 0);

/// Makes a point or a fixed camera show what the view shows, with the subjects where they are at `time`. If the camera
/// aims at something that is in the view, the camera keeps aiming at it, at its new place on screen. Any other camera
/// is aimed by angles from then on, and the rail's other points are keyed with the directions that they had.
[[nodiscard]] Edit updateFromView(const Program& program, Ref ref, const EditorCamera& view, double time = 0);

/// The point that a camera's own aim keeps in place at a time, whatever its aim track says. Nothing if there is none.
[[nodiscard]] std::optional<Vec3> ownTargetOf(const BuiltCamera& camera, double time);

/// Where a world point appears in the view's shot, as fractions of the picture from its top left. Returns nothing if
/// the point is outside the picture.
[[nodiscard]] std::optional<Pixel> placeInShot(const EditorCamera& view, double aspect, Vec3 point);

} // namespace railwright
