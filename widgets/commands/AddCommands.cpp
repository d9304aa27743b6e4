#include "core/tools/Additions.h"
#include "widgets/commands/Commands.h"

namespace railwright {

void addAddCommands(CommandList& list, Workspace& workspace, Viewport& viewport) {
    const EditorState& state = workspace.state();
    const auto with = [&](auto function, auto... arguments) {
        return editing(workspace, viewport, [=](const Situation& now) { return function(now, arguments...); });
    };
    list.add({"add.rail", "New Rail", "Start another rail, and click the level to place its points.", "N", "rail", [&] {
                  ToolSettings tools = state.tools;
                  tools.tool = Tool::Place;
                  workspace.select({});
                  workspace.setTools(tools);
              }});
    list.add({"add.orbit",
              "Orbit",
              "A rail that circles the selection, with a camera aimed at it.",
              {},
              "orbit",
              with(addStarter, Starter::Orbit)});
    list.add({"add.crane",
              "Crane",
              "A rail that rises and draws back from the selection, with a camera aimed at it.",
              {},
              {},
              with(addStarter, Starter::Crane)});
    list.add({"add.flyBy",
              "Fly-by",
              "A rail that passes the selection, with a camera aimed at it.",
              {},
              {},
              with(addStarter, Starter::FlyBy)});
    list.addSeparator();
    list.add({"add.subject",
              "Standing Subject",
              "Someone for cameras to look at, in the middle of the view.",
              {},
              "subject",
              with(addSubject, false)});
    list.add({"add.walker",
              "Subject Walking This Rail",
              "Someone whose feet follow the current rail.",
              {},
              {},
              with(addSubject, true),
              [&] { return currentRail(state.project(), state.selection) != nullptr; }});
    list.addSeparator();
    const auto anyRail = [&] { return !state.project().rails.empty(); };
    list.add({"add.fixedCamera",
              "Fixed Camera",
              "A camera that shows what the view shows now.",
              {},
              "camera",
              editing(workspace, viewport,
                      [&](const Situation& now) { return addFixedCamera(now, viewport.pilot().navigator()); })});
    list.add({"add.railCamera",
              "Rail Camera",
              "A camera that rides the current rail.",
              {},
              {},
              with(addCamera, BodyType::Rail),
              anyRail});
    list.add({"add.followCamera",
              "Follow Camera",
              "A camera bolted behind the subject.",
              {},
              {},
              with(addCamera, BodyType::Follow)});
    list.add({"add.springCamera",
              "Spring Camera",
              "A camera pulled along behind the subject.",
              {},
              {},
              with(addCamera, BodyType::Spring)});
    list.add({"add.dollyCamera",
              "Dolly Camera",
              "A camera that rides the current rail, keeping abreast of the subject.",
              {},
              {},
              with(addCamera, BodyType::Dolly),
              anyRail});
    list.addSeparator();
    list.add({"add.box", "Box", "A block-out prop in the middle of the view.", "B", "prop", with(addBox)});
}

} // namespace railwright
