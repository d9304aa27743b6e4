// The commands for what is shared: libraries, cameras that are like others, and the casts of sequences.

#include "core/document/Inheritance.h"
#include "core/document/Libraries.h"
#include "core/io/project/MoveToLibrary.h"
#include "core/tools/edits/TimeEdits.h"
#include "widgets/commands/Commands.h"
#include "widgets/controls/Text.h"

#include <QFileDialog>

namespace railwright {

namespace {

constexpr const char* projectFilter = "Railwright project (*.railwright)";

Shared<Camera> selectedCamera(const EditorState& state) {
    return state.selection.size() == 1 ? find(state.project().cameras, state.selection.begin()->id) : nullptr;
}

/// The file of the selected library, or of the one that the selected thing or the camera that it is like comes from.
std::string selectedLibraryFile(const EditorState& state) {
    const Project& project = state.project();
    const Thing* thing = state.selection.empty() ? nullptr : thingAt(project, *state.selection.begin());
    if (thing == nullptr)
        return {};
    if (const Shared<Library> library = find(project.libraries, thing->id))
        return library->path;
    const Shared<Camera> camera = find(project.cameras, thing->id);
    const Shared<Camera> base = camera && !camera->isBorrowed() ? find(project.cameras, camera->like) : nullptr;
    return base ? base->library : thing->library;
}

bool canMoveToLibrary(const EditorState& state) {
    return !state.selection.empty() && std::ranges::all_of(state.selection, [&](Ref ref) {
        return (ref.kind == Kind::Subject || ref.kind == Kind::Camera || ref.kind == Kind::Sequence) &&
               !thingAt(state.project(), ref)->isBorrowed();
    });
}

QString askForLibraryToFill(QWidget* window, const EditorState& state, const ProjectFiles& files) {
    const List<Library>& known = state.project().libraries;
    QFileDialog dialog(window, "Move to Library",
                       known.empty() ? QDir(files.folder()).filePath("shared.railwright") : qs(known.front()->path),
                       projectFilter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite); // A library that exists is added to.
    dialog.setLabelText(QFileDialog::Accept, "Move");
    dialog.setDefaultSuffix("railwright");
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void addLibraryCommands(CommandList& list, QWidget* window, Workspace& workspace, ProjectFiles& files) {
    const EditorState& state = workspace.state();
    list.add({"library.add",
              "Add Library…",
              "Use another project's subjects, cameras and sequences in this one.",
              {},
              "library",
              [&, window] {
                  if (const QString path =
                          QFileDialog::getOpenFileName(window, "Add Library", files.folder(), projectFilter);
                      !path.isEmpty())
                      workspace.apply(
                          [&] { return addLibrary(state.project(), state.path.toStdString(), path.toStdString()); });
              }});
    list.add({"library.move",
              "Move to Library…",
              "Move the selected subjects, cameras or sequences into a file that other projects can use too.",
              {},
              {},
              [&, window] {
                  if (const QString path = askForLibraryToFill(window, state, files); !path.isEmpty())
                      workspace.apply([&] {
                          return moveToLibrary(state.project(), state.path.toStdString(), state.selection,
                                               path.toStdString());
                      });
              },
              [&] { return canMoveToLibrary(state); }});
    list.add({"library.open",
              "Open Library",
              "Open the file that the selection comes from, to change it there.",
              {},
              {},
              [&] { files.open(qs(selectedLibraryFile(state))); },
              [&] { return !selectedLibraryFile(state).empty(); }});
    list.add({"library.staging",
              "Use the Library's Staging",
              "Forget where this project has put the selected borrowed subjects.",
              {},
              {},
              [&] { workspace.apply([&] { return dropLibraryStaging(state.project(), state.selection); }); },
              [&] { return hasLibraryStaging(state.project(), state.selection); }});
    list.addSeparator();
}

void addLikeCommands(CommandList& list, Workspace& workspace) {
    const EditorState& state = workspace.state();
    const auto base = [&] {
        return selectedCamera(state) ? find(state.project().cameras, selectedCamera(state)->like) : nullptr;
    };
    list.add({"library.like",
              "Add a Camera Like It",
              "A camera that takes every field from the selected one, until you give it one of its own.",
              {},
              {},
              [&] { workspace.apply([&] { return addCameraLike(state.project(), selectedCamera(state)->id); }); },
              [&] { return selectedCamera(state) != nullptr; }});
    list.add({"library.base",
              "Select the Original",
              "Select the camera that the selected one is like.",
              {},
              {},
              [&, base] { workspace.select({refTo(*base())}); },
              [base] { return base() != nullptr; }});
    list.add({"library.inherit",
              "Inherit Everything",
              "Drop all of the selected camera's overrides.",
              {},
              {},
              [&] { workspace.apply([&] { return revertOverride(state.project(), state.selection); }); },
              [&, base] {
                  return base() && !selectedCamera(state)->overrides.empty() && !selectedCamera(state)->isBorrowed();
              }});
}

void addCastCommands(CommandList& list, Workspace& workspace) {
    const EditorState& state = workspace.state();
    const auto ownScene = [&] {
        const Shared<Sequence> sequence = find(state.project().sequences, state.scene);
        return sequence && !sequence->isBorrowed() ? sequence : nullptr;
    };
    const auto add = [&](bool present, Command command) {
        command.run = [&, present] {
            workspace.apply([&] { return setInCast(state.project(), state.selection, state.scene, present); });
        };
        command.enabled = [&, ownScene, present] {
            return ownScene() && std::ranges::any_of(state.project().subjects, [&](const Shared<Subject>& subject) {
                       return subject->absent == present && state.selection.contains(refTo(*subject));
                   });
        };
        list.add(std::move(command));
    };
    add(true, {"cast.add", "Add to the Cast", "Put the selected subjects into the active sequence."});
    add(false, {"cast.remove", "Remove from the Cast", "Take the selected subjects out of the active sequence."});
    list.add({"cast.shot",
              "Add Its Shot",
              "Add a shot of the camera that is being tried to the end of its sequence.",
              {},
              {},
              [&] { workspace.apply([&] { return addShot(*state.program, state.scene, state.active); }); },
              [&, ownScene] { return ownScene() && state.scene != state.active; }});
    list.add({"cast.drop",
              "Use the Project's Staging",
              "Drop the active sequence's own cast, so that everyone is there as the project stages them.",
              {},
              {},
              [&] { workspace.apply([&] { return dropCast(state.project(), state.scene); }); },
              [ownScene] { return ownScene() && ownScene()->ownsCast; }});
}

} // namespace

void addSharingCommands(CommandList& list, QWidget* window, Workspace& workspace, ProjectFiles& files) {
    addLibraryCommands(list, window, workspace, files);
    addLikeCommands(list, workspace);
    addCastCommands(list, workspace);
}

} // namespace railwright
