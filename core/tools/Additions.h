#pragma once

// New things, set up from what is selected and what is in view, so that each works the moment it is added.

#include "core/document/Edit.h"
#include "core/tools/Navigator.h"
#include "core/tools/Situation.h"

namespace railwright {

/// It walks the current rail if `walking`, and otherwise stands in the middle of the view.
[[nodiscard]] Edit addSubject(const Situation& situation, bool walking);

/// A camera that moves. Rail and dolly cameras ride the current rail, or the last. A dolly and the chase cameras watch
/// the selected subject, or the first, or a new one, and a chase camera keeps out of walls. Throws an Error if it needs
/// a rail and there is none.
[[nodiscard]] Edit addCamera(const Situation& situation, BodyType type);

/// A camera that shows just what the view shows. A selected subject that is in the picture becomes its subject, so that
/// the check looks for it, but the camera does not turn to follow it.
[[nodiscard]] Edit addFixedCamera(const Situation& situation, const Navigator& view);

/// A box on the surface in the middle of the view.
[[nodiscard]] Edit addBox(const Situation& situation);

enum class Starter : std::uint8_t { Orbit, Crane, FlyBy };

/// A ready-made move round the selection, or round the middle of the view, with a camera aimed at it. It starts on
/// the viewer's side, and is drawn in to fit between nearby walls.
[[nodiscard]] Edit addStarter(const Situation& situation, Starter starter);

/// Moves the selection by `metres` along the world axis nearest to `direction`.
[[nodiscard]] Edit nudge(const Situation& situation, Vec3 direction, double metres);

} // namespace railwright
