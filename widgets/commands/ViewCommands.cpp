#include "core/base/Error.h"
#include "core/tools/navigate/Cutaway.h"
#include "widgets/commands/Commands.h"

namespace railwright {

namespace {

void standAtMouse(Viewport& viewport, EditorCamera& editorCamera) {
    const ToolContext now = viewport.context();
    const std::optional<SurfacePoint> spot = now.surfaceAt(viewport.mouse());
    if (!spot)
        throw Error("Put the mouse on the floor where you want to stand.");
    const Vec3 clear = spot->position + spot->normal * (spot->normal.y > 0.5 ? 0 : 0.6);
    editorCamera.standAt(now.floorPointBelow(clear).value_or(clear));
}

void setCutaway(Workspace& workspace, std::optional<double> height) {
    ToolSettings tools = workspace.state().tools;
    tools.cutaway = height;
    workspace.setTools(tools);
}

void addShadingCommands(CommandList& list, Workspace& workspace) {
    const ToolSettings& tools = workspace.state().tools;
    const auto addShading = [&](Shading shading, Command command) {
        command.checked = [&tools, shading] { return tools.shading == shading; };
        command.run = [&workspace, shading] {
            ToolSettings changed = workspace.state().tools;
            changed.shading = shading;
            workspace.setTools(changed);
        };
        list.add(std::move(command));
    };
    addShading(Shading::Clay,
               {"view.clay", "Clay", "Draw every surface in one grey, with lines a metre apart.", "Alt+1", "clay"});
    addShading(Shading::Textured, {"view.textured", "Textured", "Draw surfaces in their own colours, with no shadows.",
                                   "Alt+2", "textured"});
    addShading(
        Shading::Lit,
        {"view.lit", "Lit", "Draw the level as the camera sees it, with its lights, shadows and sky.", "Alt+3", "lit"});
    list.add({"view.wireframes",
              "Invisible Objects",
              "Show the edges of the objects that cameras collide with but do not see.",
              "Alt+4",
              "wireframe",
              [&] {
                  ToolSettings changed = tools;
                  changed.wireframes = !changed.wireframes;
                  workspace.setTools(changed);
              },
              {},
              [&] { return tools.wireframes; }});
    list.addSeparator();
}

} // namespace

void addViewCommands(CommandList& list, Workspace& workspace, Viewport& viewport) {
    const EditorState& state = workspace.state();
    ViewportNavigation& navigation = viewport.navigation();
    const auto changingCamera = [&](const std::function<void(EditorCamera&)>& change) {
        return [&workspace, &navigation, change] {
            workspace.attempt([&] {
                EditorCamera editorCamera = navigation.editorCamera();
                change(editorCamera);
                navigation.setEditorCamera(editorCamera);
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
              changingCamera([&](EditorCamera& editorCamera) {
                  standAtMouse(viewport, editorCamera);
                  setCutaway(workspace, std::nullopt);
              })});
    list.addSeparator();

    const auto addSide = [&](Angles angles, Command command) {
        command.run = changingCamera([angles](EditorCamera& editorCamera) { editorCamera.face(angles); });
        command.checked = [&navigation, angles] {
            const EditorCamera& now = navigation.editorCamera();
            return now.orthographic && now.angles.yaw == angles.yaw && now.angles.pitch == angles.pitch;
        };
        list.add(std::move(command));
    };
    list.add({"view.perspective",
              "Perspective",
              "See in depth again.",
              "5",
              {},
              changingCamera([](EditorCamera& editorCamera) {
                  if (std::exchange(editorCamera.orthographic, false)) {
                      editorCamera.face(EditorCamera().angles);
                      editorCamera.orthographic = false;
                  }
              }),
              {},
              [&] { return !navigation.editorCamera().orthographic; }});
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
                                 : std::optional(usualCutawayHeight(viewport.context().scene.without(isSubject))));
              },
              {},
              [&] { return state.tools.cutaway.has_value(); }});
    list.addSeparator();

    addShadingCommands(list, workspace);

    const auto addScheme = [&](MouseScheme scheme, Command command) {
        command.run = [&navigation, scheme] { navigation.setScheme(scheme); };
        command.checked = [&navigation, scheme] { return navigation.scheme() == scheme; };
        list.add(std::move(command));
    };
    addScheme(MouseScheme::Unity, {"view.unityMouse", "Maya and Unity Mouse",
                                   "Alt and the left button orbit, and the middle button pans."});
    addScheme(MouseScheme::Blender,
              {"view.blenderMouse", "Blender Mouse", "The middle button orbits, and with Shift it pans."});
}

} // namespace railwright
