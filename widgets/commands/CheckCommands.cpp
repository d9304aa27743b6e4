#include "widgets/commands/Commands.h"

namespace railwright {

void addCheckCommands(CommandList& list, Workspace& workspace, Reviewer& reviewer) {
    const EditorState& state = workspace.state();
    const auto any = [&] { return !state.report->isClean(); };
    const auto chosen = [&] { return state.checked && state.finding() != nullptr && !state.finding()->waived(); };
    list.add({"check.next",
              "Next Finding",
              "Go to the moment of the next finding.",
              "F8",
              {},
              [&] { reviewer.step(1); },
              any});
    list.add({"check.previous",
              "Previous Finding",
              "Go to the moment of the finding before.",
              "Shift+F8",
              {},
              [&] { reviewer.step(-1); },
              any});
    list.addSeparator();
    list.add({"check.repair",
              "Repair",
              "Propose the least change to the rail that mends the chosen finding.",
              "F9",
              {},
              [&] { reviewer.propose(false); },
              chosen});
    list.add({"check.repairAll",
              "Repair All",
              "Propose the least change to the rails that mends every finding.",
              "Shift+F9",
              {},
              [&] { reviewer.propose(true); },
              [&] { return reviewer.canRepair(); }});
    list.add({"check.waive",
              "Waive",
              "Say that the chosen finding is meant. It then fails no check, and repair leaves it.",
              {},
              {},
              [&] { workspace.apply([&] { return waive(state.project(), *state.finding()); }); },
              chosen});
    list.addSeparator();
    list.add({"check.accept",
              "Accept",
              "Make the proposed repair, as one undo step.",
              "Ctrl+Return; Ctrl+Enter",
              {},
              [&] { reviewer.accept(); },
              [&] { return state.proposal && !state.proposal->changes.empty(); }});
    list.add({"check.discard",
              "Discard",
              "Drop the proposed repair. Esc does too.",
              {},
              {},
              [&] { reviewer.discard(); },
              [&] { return state.proposal != nullptr; }});
}

} // namespace railwright
