#include "core/tools/edits/TimeEdits.h"
#include "widgets/commands/Commands.h"

namespace railwright {

void addShotCommands(CommandList& list, Workspace& workspace) {
    const EditorState& state = workspace.state();
    const auto inSequence = [&] { return state.activeRef().kind == Kind::Sequence; };
    list.addSeparator();
    list.add({"add.sequence",
              "Sequence",
              "A cutscene of shots, starting with the active camera.",
              {},
              "sequence",
              [&] { workspace.apply([&] { return addSequence(*state.program, state.active); }); },
              [&] { return !state.project().cameras.empty(); }});
    list.add({"add.shot",
              "Shot",
              "Another shot at the end of the active sequence.",
              {},
              {},
              [&] { workspace.apply([&] { return addShot(*state.program, state.active); }); },
              inSequence});
    list.add({"add.event",
              "Event",
              "A named marker at the playhead, exported with the active sequence.",
              "M",
              {},
              [&] { workspace.apply([&] { return addEvent(state.project(), state.active, state.time); }); },
              inSequence});
    list.add(
        {"add.slowMotion",
         "Slow Motion",
         "Ramp the world down to a quarter speed and back, over the loop range or for three seconds from the playhead.",
         {},
         {},
         [&] {
             const Span span = state.range.value_or(Span{state.time, state.time + 3});
             workspace.apply([&] { return addSlowMotion(state.project(), state.active, {span.start, span.end}); });
         },
         inSequence});
    const auto itsShot = [&] {
        return nearestShotOf(state.project(), state.active,
                             state.selection.size() == 1 ? state.selection.begin()->id : 0, state.time);
    };
    list.add({"cast.goToShot",
              "Go to Its Shot",
              "Move the playhead to the nearest shot of the selected camera.",
              {},
              {},
              [&, itsShot] { workspace.playback().seek(itsShot().value_or(state.time)); },
              [itsShot] { return itsShot().has_value(); }});

    const auto addGuide = [&](bool Guides::* guide, Command command) {
        command.checked = [&state, guide] { return state.guides.*guide; };
        command.run = [&workspace, guide] {
            Guides guides = workspace.state().guides;
            guides.*guide = !(guides.*guide);
            workspace.setGuides(guides);
        };
        list.add(std::move(command));
    };
    addGuide(&Guides::thirds, {"guides.thirds", "Thirds", "Rule the camera view in thirds."});
    addGuide(&Guides::centre, {"guides.centre", "Centre", "Mark the middle of the camera view."});
    addGuide(&Guides::safe,
             {"guides.safe", "Action and Title Safe", "Outline the middle 93% and 90% of the camera view."});
    addGuide(&Guides::aspects,
             {"guides.aspects", "Other Aspects", "Outline the other aspects that the project ships in."});
    list.add({"view.framing", "Frame Subject",
              "Drag the subject's place, dead zone, damping and look-ahead on the camera view.", "T", "framing",
              [&] {
                  ToolSettings tools = state.tools;
                  tools.framing = !tools.framing;
                  tools.composing = false;
                  workspace.setTools(tools);
              },
              [&] { return state.cameraOnScreen() && state.cameraOnScreen()->source->aimsAtSomething(); },
              [&] { return state.tools.framing; }});
}

} // namespace railwright
