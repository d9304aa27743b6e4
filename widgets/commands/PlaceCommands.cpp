#include "core/tools/edits/CastEdits.h"
#include "core/tools/edits/PlaceEdits.h"
#include "widgets/commands/Commands.h"
#include "widgets/controls/Text.h"

#include <QInputDialog>

namespace railwright {

void addPlaceCommands(CommandList& list, Workspace& workspace, Viewport& viewport, FloorTrialJob& trials) {
    const EditorState& state = workspace.state();
    const auto hasSequence = [&] { return state.activeRef().kind == Kind::Sequence && !state.loading(); };
    list.add(
        {"places.add",
         "Add Place",
         "Somewhere else that the game plays this sequence. The check judges it there.",
         {},
         {},
         editing(workspace, viewport,
                 [](const ToolContext& now) { return addPlace(*now.program, now.active, markAhead(now).position); }),
         hasSequence});
    list.add({"places.fromObjects",
              "Add Places at Objects…",
              "A place for this sequence at each of the level's objects with a name such as Chest*.",
              {},
              {},
              [&] {
                  const QString pattern =
                      QInputDialog::getText(viewport.window(), "Add Places at Objects",
                                            "The objects' name, in which * stands for any letters:", QLineEdit::Normal,
                                            qs(patternLikeSelection(viewport.context())))
                          .trimmed();
                  if (!pattern.isEmpty())
                      workspace.apply(
                          [&] { return addPlacesAtObjects(*state.program, state.active, pattern.toStdString()); });
              },
              hasSequence});
    list.add({"places.everywhere",
              "Try Everywhere",
              "Play this sequence all over the playable floor, and map where it fails.",
              {},
              {},
              [&] { trials.toggle(); },
              [&, hasSequence] { return hasSequence() && state.program->takeOf(state.active); },
              [&] { return state.shownTrial() != nullptr; }});
}

} // namespace railwright
