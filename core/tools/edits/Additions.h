#pragma once

// Edits that add things. Each new thing is set up from the selection and the view, so that it works straight away.

#include "core/document/Edit.h"
#include "core/tools/ToolContext.h"
#include "core/tools/navigate/EditorCamera.h"

namespace railwright {

/// Adds a subject, which walks the current rail if `walking` is true, and otherwise stands in the middle of the view.
[[nodiscard]] Edit addSubject(const ToolContext& context, bool walking);

/// Returns whom a new camera is for: the selected subject, or else the first, or else one that is added to `project`.
[[nodiscard]] Shared<Subject> subjectForCamera(const ToolContext& context, Project& project, bool walking);

/// Adds a camera that moves. Rail and dolly cameras ride the current rail, or else the last rail. Dolly and chase
/// cameras watch the selected subject, or else the first subject, or else a new subject. A chase camera has collision
/// switched on. Throws an Error if the camera needs a rail and the project has none.
[[nodiscard]] Edit addCamera(const ToolContext& context, BodyType type);

/// Adds a fixed camera that shows exactly what the view shows. A selected subject that is in the picture becomes the
/// camera's subject, so that the check looks for the subject, but the camera does not turn to follow it.
[[nodiscard]] Edit addFixedCamera(const ToolContext& context, const EditorCamera& view);

/// Adds a box on the surface in the middle of the view.
[[nodiscard]] Edit addBox(const ToolContext& context);

enum class RailPreset : std::uint8_t { Orbit, Crane, FlyBy };

/// Adds a ready-made rail around the selection, or around the middle of the view, and a camera aimed at that centre.
/// The rail starts on the viewer's side, and is shrunk to fit between nearby walls.
[[nodiscard]] Edit addRailPreset(const ToolContext& context, RailPreset preset);

/// Moves the selection by `metres` along the world axis nearest to `direction`.
[[nodiscard]] Edit nudge(const ToolContext& context, Vec3 direction, double metres);

} // namespace railwright
