#include "core/base/Error.h"
#include "core/tools/edits/KeyEdits.h"
#include "core/tools/edits/RailEdits.h"
#include "core/tools/edits/Reshape.h"
#include "core/tools/edits/TimeEdits.h"
#include "core/tools/edits/ViewKeys.h"
#include "widgets/commands/Commands.h"
#include "widgets/controls/Questions.h"

namespace railwright {

namespace {

bool oneViewpoint(const EditorState& state) {
    return state.selection.size() == 1 && hasViewpoint(state.project(), *state.selection.begin());
}

/// Moves the playhead to the selected point's time, so that the camera view shows the view from the point.
void seekToSelection(Workspace& workspace) {
    const EditorState& state = workspace.state();
    const TimedRail timed = railOnTimeline(*state.program, state.selection, state.active, state.time);
    if (const Ref ref = *state.selection.begin(); ref.kind == Kind::Point && timed.rail)
        workspace.playback().seek(timed.offset + timed.rail->arrivals[ref.index].time);
}

/// Selects the point that is `steps` places after the selected point.
void stepPoint(Workspace& workspace, int steps) {
    const EditorState& state = workspace.state();
    const Shared<Rail> rail = currentRail(state.project(), state.selection);
    const std::vector<std::size_t> selected = selectedPoints(state.selection, rail->id);
    const std::size_t count = rail->points.size();
    if (count == 0)
        return;
    workspace.select({pointOf(
        rail->id, selected.empty() ? 0 : (selected.front() + count + static_cast<std::size_t>(steps)) % count)});
    seekToSelection(workspace);
}

void addKeying(CommandList& list, Workspace& workspace, Viewport& viewport) {
    const EditorState& state = workspace.state();
    const auto perspective = [&] { return !viewport.navigation().editorCamera().orthographic; };
    const auto current = [&] { return currentRail(state.project(), state.selection) != nullptr; };
    list.add({"rail.key", "Drop Point from View", "Add a point that shows what the view shows. It works while flying.",
              "K; Shift+K", "key",
              editing(workspace, viewport,
                      [&](const ToolContext& now) {
                          return dropKey(*now.program, now.selection, viewport.navigation().editorCamera());
                      }),
              perspective})
        ->setAutoRepeat(false);
    list.add(
        {"rail.lookThrough", "Look Through", "See from the selected point or fixed camera, to reframe it.", "L", "look",
         [&] {
             viewport.lookingThrough() ? viewport.stopLookingThrough() : viewport.lookThrough(*state.selection.begin());
             seekToSelection(workspace);
         },
         [&] { return oneViewpoint(state); }, [&] { return viewport.lookingThrough(); }});
    list.add({"rail.update",
              "Update from View",
              "Make the selected point or fixed camera show what the view shows.",
              "U",
              {},
              editing(workspace, viewport,
                      [&](const ToolContext& now) {
                          return updateFromView(*now.program, *now.selection.begin(),
                                                viewport.navigation().editorCamera(), now.time);
                      }),
              [&, perspective] { return oneViewpoint(state) && perspective(); }});
    list.add({"rail.previous",
              "Previous Point",
              "Select the point before, and go to its time.",
              "[",
              {},
              [&] { stepPoint(workspace, -1); },
              current});
    list.add({"rail.next",
              "Next Point",
              "Select the point after, and go to its time.",
              "]",
              {},
              [&] { stepPoint(workspace, 1); },
              current});
    list.add({"rail.insert",
              "Insert Point at Mouse",
              "Put a point on the curve under the mouse. A double-click does it too.",
              "I",
              {},
              editing(workspace, viewport, [&](const ToolContext& now) {
                  const std::optional<CurvePoint> spot = curveAt(now, viewport.mouse());
                  if (!spot)
                      throw Error("Put the mouse on a rail's curve, where the new point should go.");
                  return insertOnCurve(now.project(), *spot);
              })});
    list.addSeparator();
}

} // namespace

void addRailCommands(CommandList& list, Workspace& workspace, Viewport& viewport) {
    const EditorState& state = workspace.state();
    const auto rails = [&] { return selectedRails(state.project(), state.selection).size(); };
    const auto anyRail = [rails] { return rails() > 0; };
    const auto with = [&](auto function) {
        return editing(workspace, viewport,
                       [function](const ToolContext& now) { return function(*now.program, now.selection); });
    };
    addKeying(list, workspace, viewport);
    list.add({"rail.reverse", "Reverse", "Make the rail run the other way.", {}, {}, with(reverseRails), anyRail});
    list.add({"rail.split",
              "Split at Point",
              "Cut the rail in two at the selected point, or open a closed one there.",
              {},
              {},
              with(splitRail),
              [&] { return state.selection.size() == 1 && state.selection.begin()->kind == Kind::Point; }});
    list.add(
        {"rail.join", "Join", "Make two selected rails one, at their nearest ends.", {}, {}, with(joinRails), [rails] {
             return rails() == 2;
         }});
    list.addSeparator();
    list.add({"rail.space",
              "Space Evenly",
              "Slide the points along the curve until they are equally far apart.",
              {},
              {},
              with(spaceEvenly),
              anyRail});
    list.add({"rail.smooth",
              "Smooth",
              "Even out wobbles in a rail or in a camera's keys a little. Repeat it for more.",
              {},
              {},
              with(smoothRails),
              [&, anyRail] { return anyRail() || hasKeysToSmooth(state.project(), state.selection); }});
    list.add({"rail.simplify",
              "Simplify…",
              "Drop the points that the curve can do without.",
              {},
              {},
              [&] {
                  if (const auto metres = askForNumber(
                          &viewport, "Simplify",
                          {.label = "The curve may move by", .unit = "m", .range = {0.001, 1000}, .step = 0.002}, 0.05))
                      workspace.apply([&] { return simplifyRails(*state.program, state.selection, *metres); });
              },
              anyRail});
    list.add({"rail.keepHeight",
              "Keep Height above Ground…",
              "Put every point at one height above the floor under it.",
              {},
              {},
              [&] {
                  if (const auto metres = askForNumber(
                          &viewport, "Keep Height",
                          {.label = "Above the ground (0 for a rail to walk)", .unit = "m", .range = {0, 1000}},
                          state.tools.height))
                      workspace.apply([&] { return keepHeight(*state.program, state.selection, *metres); });
              },
              anyRail});
}

} // namespace railwright
