#include "core/document/Edits.h"
#include "core/tools/edits/LineEdits.h"
#include "widgets/commands/Commands.h"
#include "widgets/timeline/Lane.h"

#include <ranges>

namespace railwright {

namespace {

/// The selected parts of some kinds. If nothing in the timeline is selected, it is the shot at the playhead.
Selection partsToTrim(const EditorState& state, bool (*suits)(Kind)) {
    Selection parts = unlocked(state.project(), state.selection);
    const bool isInTimeline = std::ranges::any_of(state.selection, [](Ref ref) { return ref != ownerOf(ref); });
    std::erase_if(parts, [&](Ref ref) { return !suits(ref.kind); });
    if (const Shared<Sequence> sequence = find(state.project().sequences, state.active);
        !isInTimeline && sequence && !sequence->shots.empty() && !sequence->locked)
        parts = {{Kind::Shot, sequence->id, partAt(sequence->starts(), state.time + frameTolerance)}};
    return state.proposal ? Selection() : parts;
}

/// The same parts, as far as the playhead is within them.
Selection partsAtPlayhead(const EditorState& state, bool (*suits)(Kind)) {
    Selection parts = partsToTrim(state, suits);
    const Trimmer trimmer = state.trimmer();
    std::erase_if(parts, [&](Ref part) {
        const Range span = trimmer.spanOf(part);
        return state.time <= span.least + frameTolerance || state.time >= span.most - frameTolerance;
    });
    return parts;
}

/// The same for an edit that loses nothing, which falls back on the shot on screen if the selection is elsewhere.
Selection partsOrShotAtPlayhead(EditorState state, bool (*suits)(Kind)) {
    state.selection = partsAtPlayhead(state, suits);
    return partsAtPlayhead(state, suits);
}

bool isShot(Kind kind) {
    return kind == Kind::Shot;
}
bool isShotOrLine(Kind kind) {
    return kind == Kind::Shot || kind == Kind::Cue;
}
bool canFade(Kind kind) {
    return kind == Kind::Shot || kind == Kind::Audio;
}

void addTrims(CommandList& list, Workspace& workspace) {
    const EditorState& state = workspace.state();
    const auto add = [&](Command command, bool (*suits)(Kind), const std::function<Edit(const Selection&)>& edit) {
        command.enabled = [&state, suits] { return !partsAtPlayhead(state, suits).empty(); };
        command.run = [&, suits, edit] { workspace.apply([&] { return edit(partsAtPlayhead(state, suits)); }); };
        list.add(std::move(command));
    };
    const auto toSplit = [&] { return partsOrShotAtPlayhead(state, Trimmer::hasFootage); };
    list.add({"trim.split",
              "Split at Playhead",
              "Cut the selected shots, sounds and clips in two, or else the shot on screen.",
              "S",
              {},
              [&, toSplit] { workspace.apply([&] { return state.trimmer().split(toSplit(), state.time); }); },
              [toSplit] { return !toSplit().empty(); }});
    add({"trim.head", "Trim Head to Playhead",
         "Drop what comes before the playhead. After a shot, all that follows moves up.", "Alt+["},
        Trimmer::hasFootage,
        [&](const Selection& parts) { return state.trimmer().trimHead(*parts.begin(), state.time); });
    add({"trim.end", "Trim End to Playhead",
         "Drop what comes after the playhead. After a shot or a line, all that follows moves up.", "Alt+]"},
        Trimmer::hasLength,
        [&](const Selection& parts) { return state.trimmer().trimEnd(*parts.begin(), state.time); });
    add({"trim.slip", "Slip to Playhead", "Begin with what is at the playhead, and keep the same place and length."},
        Trimmer::hasFootage, [&](const Selection& parts) {
            return state.trimmer().slip(*parts.begin(), state.trimmer().spanOf(*parts.begin()).least - state.time);
        });
    const auto nearestCut = [&]() -> std::optional<Ref> {
        const Selection shots = partsOrShotAtPlayhead(state, isShot);
        const std::size_t count = shots.empty() ? 0 : find(state.project().sequences, shots.begin()->id)->shots.size();
        if (count < 2)
            return std::nullopt;
        Ref shot = *shots.begin();
        const Range span = state.trimmer().spanOf(shot);
        shot.index =
            std::clamp<std::size_t>(shot.index + (2 * state.time > span.least + span.most ? 1 : 0), 1, count - 1);
        return shot;
    };
    list.add({"trim.roll",
              "Roll Cut to Playhead",
              "Move the nearest cut to the playhead, and nothing else.",
              {},
              {},
              [&, nearestCut] {
                  workspace.apply([&] { return state.trimmer().roll(nearestCut().value_or(Ref()), state.time); });
              },
              [nearestCut] { return nearestCut().has_value(); }});
    list.addSeparator();
}

void addFades(CommandList& list, Workspace& workspace) {
    const EditorState& state = workspace.state();
    const auto add = [&](std::string_view key, Command command) {
        const auto fades = [&state, key] {
            const Selection parts = partsToTrim(state, canFade);
            return !parts.empty() && valueOf(state.project(), *parts.begin(), key) != Value(0.0);
        };
        command.enabled = [&state] { return !partsToTrim(state, canFade).empty(); };
        command.checked = fades;
        command.run = [&, key, fades] {
            workspace.apply(
                [&] { return setValue(state.project(), partsToTrim(state, canFade), key, fades() ? 0.0 : 1.0); });
        };
        list.add(std::move(command));
    };
    add("fadeIn",
        {"trim.fadeIn", "Fade In", "Bring the shot up from black, or the sound from silence, over a second."});
    add("fadeOut",
        {"trim.fadeOut", "Fade Out", "Take the shot down to black, or the sound to silence, over a second."});
    list.addSeparator();
}

} // namespace

void addTrimCommands(CommandList& list, Workspace& workspace) {
    const EditorState& state = workspace.state();
    addTrims(list, workspace);
    addFades(list, workspace);
    const auto any = [&] { return !partsToTrim(state, isShotOrLine).empty(); };
    list.add({"trim.insert",
              "Insert Before",
              "Put a new shot or line before this one, and carry all that follows.",
              {},
              {},
              [&] {
                  const Ref part = *partsToTrim(state, isShotOrLine).begin();
                  if (part.kind == Kind::Cue)
                      workspace.apply([&] { return insertLineBefore(state.project(), part); });
                  else if (const Id camera = askForCamera(state.project());
                           camera != 0 && exists(state.project(), part))
                      workspace.apply([&] { return insertShotBefore(*state.program, part, camera); });
              },
              any});
    list.add({"trim.lift",
              "Delete and Keep the Timing",
              "Delete the shot or line, and give its time to the one before it.",
              "Shift+Del",
              {},
              [&] {
                  workspace.apply([&] {
                      const Selection parts = partsToTrim(state, isShotOrLine);
                      Edit edit{"Delete " + describe(parts), state.project()};
                      for (const Ref part : parts | std::views::reverse)
                          edit.project = withoutLeavingAGap(std::move(edit.project), part);
                      return edit;
                  });
              },
              any});
}

} // namespace railwright
