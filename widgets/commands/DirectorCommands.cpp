#include "core/tools/edits/DirectorEdits.h"
#include "widgets/commands/Commands.h"

namespace railwright {

void addDirectorCommands(CommandList& list, Workspace& workspace, Viewport& viewport) {
    const EditorState& state = workspace.state();
    list.addSeparator();
    list.add({"add.director",
              "Director",
              "Chooses among cameras as the player moves. It starts with a chase camera.",
              {},
              "director",
              editing(workspace, viewport, addDirector)});
    list.add({"add.zoneFromView", "Zone from This View",
              "A camera that stands where the view is, and a zone for it over the floor in view.", "Shift+Z", "zone",
              editing(workspace, viewport, [&](const ToolContext& now) {
                  return addZoneFromView(now, viewport.navigation().editorCamera());
              })});
    list.add({"add.zone",
              "Draw Zones",
              "Drag over a floor to make a zone for the selected camera, or for the newest one.",
              "Z",
              {},
              [&] { workspace.useTool(state.tools.tool == Tool::Zone ? Tool::Move : Tool::Zone); },
              {},
              [&] { return state.tools.tool == Tool::Zone; }});
    list.add({"add.transition",
              "Transition",
              "A cut, or a blend of its own, for one of a director's changes of camera.",
              {},
              "transition",
              editing(workspace, viewport, addTransition),
              [&] { return !state.project().directors.empty(); }});
    list.add({"add.start",
              "Survey Start",
              "Another place from which the survey sets out, such as the far side of a portal or the top of a ladder.",
              {},
              "start",
              editing(workspace, viewport, addStart),
              [&] { return !state.project().directors.empty(); }});
    list.add({"rail.pair",
              "Pair Rails",
              "A camera that rides the higher of two rails, point for point with the player on the lower.",
              {},
              {},
              editing(workspace, viewport, pairRails),
              [&] { return selectedRails(state.project(), state.selection).size() == 2; }});
    list.add({"view.surveyMap",
              "Survey Map",
              "Colour the floor by the camera that is live there, and by its faults.",
              {},
              {},
              [&] {
                  ToolSettings tools = state.tools;
                  tools.surveyMap = !tools.surveyMap;
                  workspace.setTools(tools);
              },
              [&] { return !state.project().directors.empty(); },
              [&] { return state.tools.surveyMap; }});
}

} // namespace railwright
