#pragma once

#include "core/scene/Pick.h"
#include "core/tools/DrawList.h"
#include "core/tools/Situation.h"

namespace railwright {

/// The curve, with arrows for its direction and ticks an equal time apart; its points; and their drop lines.
void drawRail(DrawList& list, const Situation& situation, const BuiltRail& rail);

/// The frustum and the target, and for a spring its ideal place and its trail.
void drawCamera(DrawList& list, const Situation& situation, const BuiltCamera& camera);

/// A lens's pyramid, `depth` metres long, with a mark on its top edge.
void drawFrustum(DrawList& list, const runtime::Frame& frame, double depth, Colour colour, float width);

/// Everything in the viewport that is not solid. `pick` may be null.
[[nodiscard]] DrawList drawScene(const Situation& situation, const Pick* pick);

/// The names of cameras and subjects, and the numbers of the current rail's points.
void labelScene(Overlay& overlay, const Situation& situation);

/// The seconds between a rail's ticks: a round number that leaves a few dozen of them.
[[nodiscard]] double tickSeconds(double duration);

} // namespace railwright
