#include "core/base/Error.h"
#include "core/tools/Cutaway.h"
#include "widgets/commands/Commands.h"

namespace railwright {

namespace {

void standAtMouse(Viewport& viewport, Navigator& navigator) {
    const Situation now = viewport.situation();
    const std::optional<Spot> spot = now.spotAt(viewport.mouse());
    if (!spot)
        throw Error("Put the mouse on the floor where you want to stand.");
    const Vec3 clear = spot->position + spot->normal * (spot->normal.y > 0.5 ? 0 : 0.6);
    navigator.standAt(now.footOf(clear).value_or(clear));
}

void setCutaway(Workspace& workspace, std::optional<double> height) {
    ToolSettings tools = workspace.state().tools;
    tools.cutaway = height;
    workspace.setTools(tools);
}

} // namespace

void addViewCommands(CommandList& list, Workspace& workspace, Viewport& viewport) {
    const EditorState& state = workspace.state();
    Pilot& pilot = viewport.pilot();
    const auto steering = [&](const std::function<void(Navigator&)>& change) {
        return [&workspace, &pilot, change] {
            workspace.attempt([&] {
                Navigator navigator = pilot.navigator();
                change(navigator);
                pilot.setNavigator(navigator);
            });
        };
    };
    list.add({"view.frame", "Frame Selection", "Fit the selection in the view, or everything if nothing is selected.",
              "F", "frame", [&] { viewport.frame(state.selection); }});
    list.add({"view.frameAll", "Frame Everything", "Fit the whole project in the view.", "Shift+F", {}, [&] {
                  viewport.frame({});
              }});
    list.add({"view.stand",
              "Stand Here",
              "Go to head height over the floor under the mouse.",
              "G",
              {},
              steering([&](Navigator& navigator) {
                  standAtMouse(viewport, navigator);
                  setCutaway(workspace, std::nullopt);
              })});
    list.addSeparator();

    const auto addSide = [&](Angles angles, Command command) {
        command.run = steering([angles](Navigator& navigator) { navigator.face(angles); });
        command.checked = [&pilot, angles] {
            const Navigator& now = pilot.navigator();
            return now.orthographic && now.angles.yaw == angles.yaw && now.angles.pitch == angles.pitch;
        };
        list.add(std::move(command));
    };
    list.add({"view.perspective",
              "Perspective",
              "See in depth again.",
              "5",
              {},
              steering([](Navigator& navigator) {
                  if (std::exchange(navigator.orthographic, false)) {
                      navigator.face(Navigator().angles);
                      navigator.orthographic = false;
                  }
              }),
              {},
              [&] { return !pilot.navigator().orthographic; }});
    addSide({0, -90}, {"view.top", "Top", "Look straight down, with no perspective.", "7"});
    addSide({0, 0}, {"view.front", "Front", "Look along -Z, with no perspective.", "1"});
    addSide({90, 0}, {"view.side", "Side", "Look along -X, with no perspective.", "3"});
    list.add({"view.cutaway",
              "Cut Away",
              "Hide the level above a height, to work in an interior from above.",
              "C",
              "cutaway",
              [&] {
                  setCutaway(workspace,
                             state.tools.cutaway
                                 ? std::nullopt
                                 : std::optional(usualCutawayHeight(viewport.situation().stage.without(isSubject))));
              },
              {},
              [&] { return state.tools.cutaway.has_value(); }});
    list.addSeparator();

    const auto addScheme = [&](MouseScheme scheme, Command command) {
        command.run = [&pilot, scheme] { pilot.setScheme(scheme); };
        command.checked = [&pilot, scheme] { return pilot.scheme() == scheme; };
        list.add(std::move(command));
    };
    addScheme(MouseScheme::Unity, {"view.unityMouse", "Maya and Unity Mouse",
                                   "Alt and the left button orbit, and the middle button pans."});
    addScheme(MouseScheme::Blender,
              {"view.blenderMouse", "Blender Mouse", "The middle button orbits, and with Shift it pans."});
}

} // namespace railwright
