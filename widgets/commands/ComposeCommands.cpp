#include "core/check/measures/Continuity.h"
#include "core/solve/compose/Compose.h"
#include "core/solve/compose/FlyThrough.h"
#include "core/solve/compose/NamedShot.h"
#include "core/solve/cover/Cover.h"
#include "core/tools/edits/ComposingEdits.h"
#include "core/tools/edits/LineEdits.h"
#include "widgets/commands/Commands.h"

namespace railwright {

namespace {

/// What was last asked for, so that it can be asked for again with one thing changed.
struct LastRequest {
    ShotSize size = ShotSize::Medium;
    ShotAngle angle = ShotAngle::Level;
    bool reversed = false;
    std::uint32_t seed = 1;
    CoverCameras cameras = CoverCameras::New;
};

/// The selected subjects, or else the subject of the camera on screen.
std::vector<Id> subjectsToShoot(const EditorState& state) {
    std::vector<Id> ids;
    for (const Ref ref : state.selection)
        if (ref.kind == Kind::Subject && findBuilt(state.program->subjects, ref.id))
            ids.push_back(ref.id);
    const Shared<Camera> camera = find(state.project().cameras, state.active);
    if (const Shared<BuiltSubject> subject =
            ids.empty() && camera ? findBuilt(state.program->subjects, camera->subject) : nullptr)
        ids.push_back(subject->source->id);
    return ids;
}

Proposal shotOf(const Program& program, const std::vector<Id>& ids, LastRequest request, Vec3 side, double time) {
    NamedShot shot{request.size, request.angle, {}, side};
    for (const Id id : ids) {
        program.require({Kind::Subject, id});
        shot.subjects.push_back(findBuilt(program.subjects, id).get());
    }
    const bool needsTwo = shot.size == ShotSize::TwoShot || shot.size == ShotSize::OverShoulder;
    if (const BuiltSubject* partner =
            needsTwo && ids.size() == 1 ? partnerOf(program, *shot.subjects[0], time) : nullptr)
        shot.subjects.push_back(partner);
    if (request.reversed && shot.subjects.size() > 1)
        std::swap(shot.subjects[0], shot.subjects[1]);
    return proposeShot(program, shot, time);
}

void addNamedShots(CommandList& list, Workspace& workspace, Viewport& viewport, ProposalJob& proposals,
                   const std::shared_ptr<LastRequest>& last) {
    const EditorState& state = workspace.state();
    const auto propose = [&, last] {
        proposals.start([ids = subjectsToShoot(state), request = *last, side = viewport.context().view.eye,
                         time = state.time](const Program& program, const Progress&) {
            return shotOf(program, ids, request, side, time);
        });
    };
    const auto addSize = [&](ShotSize size, Command command, bool reversed = false) {
        command.run = [=] {
            *last = {size, last->angle, reversed, last->seed, last->cameras};
            propose();
        };
        command.enabled = [&state] { return !subjectsToShoot(state).empty() && !state.loading() && !state.driving(); };
        list.add(std::move(command));
    };
    addSize(ShotSize::Wide,
            {"shot.wide", "Wide Shot", "A camera that shows the selected subjects in their setting.", "Ctrl+1"});
    addSize(ShotSize::Full,
            {"shot.full", "Full Shot", "A camera that shows the selected subjects from head to foot.", "Ctrl+2"});
    addSize(ShotSize::Medium,
            {"shot.medium", "Medium Shot", "A camera that shows the selected subject from the waist up.", "Ctrl+3"});
    addSize(ShotSize::CloseUp,
            {"shot.closeUp", "Close-up", "A camera that shows the selected subject's head and shoulders.", "Ctrl+4"});
    addSize(ShotSize::TwoShot, {"shot.two", "Two-shot", "A camera that shows two subjects together.", "Ctrl+5"});
    addSize(ShotSize::OverShoulder,
            {"shot.over", "Over the Shoulder", "A camera that shows one subject past the other's shoulder.", "Ctrl+6"});
    addSize(
        ShotSize::OverShoulder,
        {"shot.reverse", "Reverse Shot", "Over the shoulder the other way, from the same side of the line.", "Ctrl+7"},
        true);
    list.addSeparator();
    const auto addAngle = [&](ShotAngle angle, Command command) {
        command.run = [=, &state, &list] {
            last->angle = angle;
            list.refresh();
            if (state.proposal && state.proposal->name == addedShot && !subjectsToShoot(state).empty())
                propose();
        };
        command.checked = [=] { return last->angle == angle; };
        list.add(std::move(command));
    };
    addAngle(ShotAngle::High, {"shot.high", "From High", "Shots by name look down on their subjects.", "Ctrl+8"});
    addAngle(ShotAngle::Level, {"shot.level", "From Level", "Shots by name are level with their subjects.", "Ctrl+9"});
    addAngle(ShotAngle::Low, {"shot.low", "From Low", "Shots by name look up at their subjects.", "Ctrl+0"});
    list.addSeparator();
}

void addFramingCommands(CommandList& list, Workspace& workspace, ProposalJob& proposals) {
    const EditorState& state = workspace.state();
    const auto timed = [&] { return cameraOnTimeline(*state.program, {}, state.active, state.time); };
    list.add(
        {"shot.compose", "Compose in the Picture", "Move the camera by dragging what it shows. A click pins a point.",
         "H", "compose",
         [&] {
             ToolSettings tools = state.tools;
             tools.composing = !tools.composing;
             tools.framing = false;
             workspace.setTools(tools);
         },
         [&] { return state.tools.composing || (state.cameraOnScreen() && canPose(*state.cameraOnScreen()->source)); },
         [&] { return state.tools.composing; }});
    list.add({"shot.framing",
              "Add Framing",
              "Keep the camera's picture at the playhead, for Compose Rail to meet.",
              "X",
              {},
              [&, timed] {
                  workspace.apply(
                      [&] { return addFraming(*state.program, state.active, timed(), state.time, state.selection); });
              },
              [&, timed] { return timed().camera && state.program->takeOf(state.active); }});
    list.add({"shot.rail",
              "Compose Rail",
              "Propose a smooth, clear rail that meets the camera's framings.",
              "Shift+X",
              {},
              [&, timed] {
                  proposals.start([id = timed().camera->source->id](const Program& program, const Progress& progress) {
                      return compose(program, {id}, progress);
                  });
              },
              [&, timed] { return timed().camera && !timed().camera->source->framings.empty() && !state.loading(); }});
    list.addSeparator();
}

void addTargetTools(CommandList& list, Workspace& workspace) {
    const EditorState& state = workspace.state();
    const auto add = [&](Tool tool, Command command) {
        command.run = [&, tool] {
            workspace.playback().setPlaying(false);
            workspace.useTool(state.tools.tool == tool ? Tool::Move : tool);
        };
        command.enabled = [&] {
            return cameraOnTimeline(*state.program, {}, state.active, state.time).camera != nullptr;
        };
        command.checked = [&, tool] { return state.tools.tool == tool; };
        list.add(std::move(command));
    };
    add(Tool::Aim, {"shot.aim", "Aim At",
                    "Click something in either view. The camera has turned to it by the playhead.", "A", "aim"});
    add(Tool::Focus, {"shot.focus", "Focus On",
                      "Click something in either view. It is sharp by the playhead, and the camera does not turn.",
                      "Shift+A", "focus"});
}

void addFlyThrough(CommandList& list, Workspace& workspace, ProposalJob& proposals) {
    const EditorState& state = workspace.state();
    list.add({"shot.flyThrough",
              "Fly-through",
              "Click two places, and get a smooth, clear rail between them.",
              "Y",
              {},
              [&] { workspace.useTool(state.tools.tool == Tool::FlyThrough ? Tool::Move : Tool::FlyThrough); },
              [&] { return !state.loading(); },
              [&] { return state.tools.tool == Tool::FlyThrough; }});
    list.addSeparator();
    const auto startIfPicked = [&] {
        if (state.tools.picked.size() < 2)
            return;
        proposals.start([tools = state.tools](const Program& program, const Progress& progress) {
            return flyThrough(program, tools.picked[0], tools.picked[1], tools.height, progress);
        });
        workspace.useTool(Tool::Move);
    };
    QObject::connect(&workspace, &Workspace::changed, &proposals, [&, startIfPicked] {
        if (state.tools.picked.size() >= 2)
            QTimer::singleShot(0, &proposals, startIfPicked);
    });
}

void addCoverCommands(CommandList& list, Workspace& workspace, Viewport& viewport, ProposalJob& proposals,
                      const std::shared_ptr<LastRequest>& last) {
    const EditorState& state = workspace.state();
    const auto subject = [&] {
        return state.selection.empty() ? nullptr : find(state.project().subjects, state.selection.begin()->id);
    };
    list.add({"shot.cue",
              "Add Line",
              "Say that the selected subject speaks next, until the playhead if that is past the last line.",
              "J",
              {},
              [&, subject] {
                  workspace.apply([&] { return addCue(state.project(), state.active, subject()->name, state.time); });
              },
              [subject] { return subject() != nullptr; }});
    const auto propose = [&, last] {
        proposals.start([sequence = state.active, seed = last->seed, cameras = last->cameras,
                         viewer = viewport.context().view.eye](const Program& program, const Progress& progress) {
            return cover(program, sequence, seed, progress, viewer, cameras);
        });
    };
    const auto addCover = [&](CoverCameras cameras, Command command) {
        command.run = [=] {
            last->cameras = cameras;
            propose();
        };
        command.enabled = [&state] { return state.activeRef().kind == Kind::Sequence && !state.loading(); };
        list.add(std::move(command));
    };
    addCover(CoverCameras::New,
             {"shot.cover", "Cover Scene", "Propose cameras and a cut for the active sequence's lines.", "Shift+J"});
    addCover(CoverCameras::Own, {"shot.coverWithOwn", "Cover with Own Cameras",
                                 "Propose a cut for the active sequence's lines among the cameras that you have."});
    list.add({"shot.another",
              "Another Cut",
              "Cover the scene again in the same way, with the next seed.",
              {},
              {},
              [last, propose] {
                  ++last->seed;
                  propose();
              },
              [&] {
                  return state.proposal && state.proposal->name == coveredScene && state.proposal->take == state.active;
              }});
}

} // namespace

void addComposeCommands(CommandList& list, Workspace& workspace, Viewport& viewport, ProposalJob& proposals) {
    const auto last = std::make_shared<LastRequest>();
    addNamedShots(list, workspace, viewport, proposals, last);
    addTargetTools(list, workspace);
    addFramingCommands(list, workspace, proposals);
    addFlyThrough(list, workspace, proposals);
    addCoverCommands(list, workspace, viewport, proposals, last);
}

} // namespace railwright
