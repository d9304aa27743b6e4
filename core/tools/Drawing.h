#pragma once

#include "core/bake/Lab.h"
#include "core/review/Check.h"
#include "core/scene/Pick.h"
#include "core/tools/DrawList.h"
#include "core/tools/Situation.h"

namespace railwright {

/// The curve, with arrows for its direction and ticks an equal time apart; its points; and their drop lines.
void drawRail(DrawList& list, const Situation& situation, const BuiltRail& rail);

/// The frustum and the target, and for a spring or a dolly its ideal place and its trail. With collision it
/// has the probe, the contact, and the place that it wanted.
void drawCamera(DrawList& list, const Situation& situation, const BuiltCamera& camera);

/// A lens's pyramid, `depth` metres long, with a mark on its top edge.
void drawFrustum(DrawList& list, const runtime::Frame& frame, double depth, Colour colour, float width);

/// The frame-rate lab's cameras, each where its machine would show it.
void drawGhosts(DrawList& list, const Situation& situation, const LabReport& report);

/// Where the camera goes during each finding that is not waived. `chosen` is one of them, or null.
void drawFindings(DrawList& list, const Situation& situation, const Report& report, const Finding* chosen);

/// A ghost of each rail that a repair would change.
void drawProposal(DrawList& list, const Situation& situation, const Program& proposed);

/// Everything else in the viewport that is not solid. `pick` may be null.
[[nodiscard]] DrawList drawScene(const Situation& situation, const Pick* pick);

/// Where a cut-away at that height goes through walls, which from straight above would not show at all.
[[nodiscard]] std::vector<Line> sectionOf(const Stage& stage, double height);

/// The names of cameras and subjects, and the numbers of the current rail's points.
void labelScene(Overlay& overlay, const Situation& situation);

/// The seconds between a rail's ticks: a round number that leaves a few dozen of them.
[[nodiscard]] double tickSeconds(double duration);

} // namespace railwright
