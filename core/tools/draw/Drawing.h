#pragma once

#include "core/bake/FrameRateLab.h"
#include "core/bake/GamePose.h"
#include "core/bake/Pick.h"
#include "core/check/Check.h"
#include "core/survey/FloorTrial.h"
#include "core/tools/ToolContext.h"
#include "core/tools/draw/DrawList.h"

namespace railwright {

/// Draws a rail's curve, with arrows for its direction and ticks at equal intervals of time. Also draws the rail's
/// points, and the lines that drop from them to the floor.
void drawRail(DrawList& list, const ToolContext& context, const BuiltRail& rail);

/// Draws a camera's frustum and target. A spring or dolly camera also gets its ideal position and its trail. A camera
/// with collision also gets its probe sphere, the contact point, and the position that it wanted before collision.
void drawCamera(DrawList& list, const ToolContext& context, const BuiltCamera& camera);

/// Draws a camera's view pyramid, `depth` metres long, with a mark on the top edge.
void drawFrustum(DrawList& list, const runtime::Frame& frame, double depth, Colour colour, float width);

/// Draws every director's zones in their cameras' colours. A selected zone has handles at its corners.
void drawZones(DrawList& list, const ToolContext& context);

/// Returns strips that colour the floor with a survey's result, leaving out any floor above `cutaway`.
[[nodiscard]] std::vector<Line> mapOf(const Project& project, const Survey& survey, std::optional<double> cutaway);

/// Does the same for a sequence's trial. Where it fails, a tick shows a facing that does.
[[nodiscard]] std::vector<Line> mapOf(const FloorTrial& trial, std::optional<double> cutaway);

/// These two show the places of the sequence that is being watched, and its anchor.
void drawPlaces(DrawList& list, const ToolContext& context);
void labelPlaces(Overlay& overlay, const ToolContext& context);

/// Draws the frame-rate lab's ghost cameras, each where its simulated machine would show it.
void drawGhosts(DrawList& list, const ToolContext& context, const LabReport& report);

/// Draws the camera's path during each finding that is not waived. `chosen` is the finding to emphasise, or null.
void drawFindings(DrawList& list, const ToolContext& context, const Report& report, const Finding* chosen);

/// Draws the proposed shape of each rail that a repair would change.
void drawProposal(DrawList& list, const ToolContext& context, const Program& proposed);

/// Draws the viewport's lines and dots, apart from findings, proposals and ghost cameras. `pick` may be null.
[[nodiscard]] DrawList drawScene(const ToolContext& context, const Pick* pick);

/// The lines along which a cut-away at `height` passes through walls. Without the lines, the walls would be invisible
/// from straight above.
[[nodiscard]] std::vector<Line> sectionOf(const SceneSnapshot& scene, double height);

/// Returns the edges of the objects whose role is invisible. Past 20,000 triangles in all, the finest objects have only
/// some of theirs drawn, evenly spread.
[[nodiscard]] std::vector<Line> wireframesOf(const SceneSnapshot& scene);

/// Adds labels for the names of cameras and subjects, and for the numbers of the current rail's points.
void labelScene(Overlay& overlay, const ToolContext& context);

/// Draws a linked game's player and camera. They are painted over the picture, as they move in every frame.
void drawGame(Overlay& overlay, const ToolContext& context, const GamePose& pose);

/// In a director's take, adds a label that says which camera is live and why.
void labelLiveCamera(Overlay& overlay, const Project& project, Id take, const DirectorNotes& notes);

/// The interval in seconds between a rail's ticks: 0.25 s, doubled until the rail has at most 120 ticks.
[[nodiscard]] double tickSeconds(double duration);

} // namespace railwright
