#include "core/io/Files.h"
#include "core/tools/edits/ActingEdits.h"
#include "core/tools/edits/CastEdits.h"
#include "core/tools/edits/KeyEdits.h"
#include "widgets/commands/Commands.h"
#include "widgets/controls/Text.h"
#include "widgets/dialogs/SoundDialog.h"
#include "widgets/workspace/FileFilters.h"

#include <QFileDialog>

namespace railwright {

void addStagingCommands(CommandList& list, Workspace& workspace, Viewport& viewport, const ProjectFiles& files,
                        ImportExportJobs& fileJobs) {
    const EditorState& state = workspace.state();
    const auto subject = [&] {
        return state.selection.empty() ? nullptr : findBuilt(state.program->subjects, state.selection.begin()->id);
    };
    const auto camera = [&] { return cameraOnTimeline(*state.program, state.selection, state.active, state.time); };

    list.add({"add.lines",
              "Lines…",
              "Lines of dialogue from a script of “Name: text” rows, from their recordings, or from both.",
              {},
              {},
              [&] { askToAddLines(viewport.window(), workspace, files.folder()); }});
    list.add({"add.sound",
              "Sound…",
              "A sound file that starts at the playhead of the active sequence.",
              {},
              "sound",
              [&] { askToAddSound(viewport.window(), workspace, files.folder()); },
              [&] { return state.activeRef().kind == Kind::Sequence; }});
    list.add({"add.aimTarget",
              "Aim Target",
              "From the playhead, the camera on screen turns to look at someone else.",
              {},
              {},
              [&, camera] {
                  workspace.apply([&] {
                      return addAimTarget(state.project(), *camera().camera->source, state.time - camera().offset);
                  });
              },
              [camera] { return camera().camera != nullptr; }});
    list.addSeparator();
    list.add({"add.character",
              "Character…",
              "A subject with a model from a file. A selected capsule gets the model instead.",
              {},
              "subject",
              [&, subject] {
                  const runtime::Mark mark = markAhead(viewport.context());
                  const Id recast = subject() && !subject()->source->hasModel() ? subject()->source->id : 0;
                  QString folder = files.folder();
                  for (const auto& each : state.project().subjects)
                      folder = each->hasModel() ? qs(folderOf(each->model.path)) : folder;
                  if (const QString path =
                          QFileDialog::getOpenFileName(viewport.window(), "Add Character", folder, modelFilter());
                      !path.isEmpty())
                      fileJobs.importCharacter(path, mark, recast);
              }});
    list.add({"add.walk",
              "Walk Here",
              "Click the floor, and the selected subject walks there from the playhead, round whatever is in the way.",
              "Shift+W",
              {},
              [&] {
                  workspace.playback().setPlaying(false);
                  if (const ToolContext now = viewport.context(); now.addAt)
                      workspace.apply([&] {
                          return walkTo(*state.program, state.selection.begin()->id, state.time,
                                        markAhead(now).position, false);
                      });
                  else
                      workspace.useTool(state.tools.tool == Tool::Walk ? Tool::Move : Tool::Walk);
              },
              [&] { return selectedActor(*state.program, state.selection) && !state.loading(); },
              [&] { return state.tools.tool == Tool::Walk; }});
    list.add({"add.face",
              "Face the Other",
              "From the playhead, each selected subject turns to the nearest other one.",
              "Shift+E",
              {},
              [&] { workspace.apply([&] { return faceNearest(*state.program, state.selection, state.time); }); },
              [&, subject] { return subject() && subject()->source->isFree() && state.program->subjects.size() > 1; }});
    list.add({"add.move",
              "Jump to a Mark",
              "At the playhead, the selected subject jumps to a new mark or rail.",
              {},
              {},
              [&, subject] { workspace.apply([&] { return addMove(state.project(), *subject(), state.time); }); },
              [subject] { return subject() && subject()->source->isFree(); }});
}

} // namespace railwright
