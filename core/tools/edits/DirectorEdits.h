#pragma once

#include "core/document/Edit.h"
#include "core/tools/ToolContext.h"
#include "core/tools/navigate/EditorCamera.h"

namespace railwright {

// Edits that set up the cameras of a playable level. Each makes whatever it needs and the project lacks: a player, a
// chase camera and a director.

/// The director that new zones go to: the selected one, or else the one being watched, or else the first. Null if there
/// is none.
[[nodiscard]] Shared<Director> currentDirector(const ToolContext& context);

/// Adds a director for the selected subject or else the first, with a camera that follows that subject.
[[nodiscard]] Edit addDirector(const ToolContext& context);

/// Adds a zone over a part of a floor. Its camera is the selected one, or else the newest that has no zone yet.
[[nodiscard]] Edit addZone(const ToolContext& context, const Bounds& floor);

/// Adds a camera that watches the player from where the view is, and a zone for it over the floor that the view shows.
/// Throws an Error if the view shows no floor.
[[nodiscard]] Edit addZoneFromView(const ToolContext& context, const EditorCamera& view);

/// Adds a transition to the selected zone's camera, or else from any camera to any other. There must be a director.
[[nodiscard]] Edit addTransition(const ToolContext& context);

/// Adds a start to the current director, which must exist, on the floor that is ahead.
[[nodiscard]] Edit addStart(const ToolContext& context);

/// Adds a dolly camera on the higher of the two selected rails, which has the lower as its guide.
[[nodiscard]] Edit pairRails(const ToolContext& context);

} // namespace railwright
