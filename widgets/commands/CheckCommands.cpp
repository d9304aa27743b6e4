#include "widgets/commands/Commands.h"

namespace railwright {

void addCheckCommands(CommandList& list, Workspace& workspace, CheckJobs& checkJobs, ProposalJob& proposals) {
    const EditorState& state = workspace.state();
    const auto any = [&] { return state.findingCount(true) + state.findingCount(false) > 0; };
    const auto chosen = [&] { return state.checked && state.finding() != nullptr && !state.finding()->waived(); };
    list.add({"check.next",
              "Next Finding",
              "Go to the moment of the next finding.",
              "F8",
              {},
              [&] { checkJobs.step(1); },
              any});
    list.add({"check.previous",
              "Previous Finding",
              "Go to the moment of the finding before.",
              "Shift+F8",
              {},
              [&] { checkJobs.step(-1); },
              any});
    list.addSeparator();
    list.add({"check.repair",
              "Repair",
              "Propose the least change that mends the chosen finding.",
              "F9",
              {},
              [&] { checkJobs.propose(false); },
              [&, chosen] {
                  const SurveyFinding* spot = state.surveyFinding();
                  return spot != nullptr ? state.surveyed && spot->mayBeMended() : chosen();
              }});
    list.add({"check.repairAll",
              "Repair All",
              "Propose the least change that mends every finding.",
              "Shift+F9",
              {},
              [&] { checkJobs.propose(true); },
              [&] { return checkJobs.canRepair(); }});
    list.add(
        {"check.waive",
         "Waive",
         "Say that the chosen finding is meant. It then fails no check, and repair leaves it.",
         {},
         {},
         [&] {
             workspace.apply([&] {
                 return state.surveyFinding() != nullptr ? waive(state.project(), *state.surveyFinding())
                                                         : waive(state.project(), *state.finding());
             });
         },
         [&, chosen] { return chosen() || (state.surveyFinding() != nullptr && !state.surveyFinding()->waived()); }});
    list.addSeparator();
    list.add({"check.accept",
              "Accept",
              "Make the proposed change, as one undo step.",
              "Ctrl+Return; Ctrl+Enter",
              {},
              [&] { proposals.accept(); },
              [&] { return state.proposal && !state.proposal->name.empty(); }});
    list.add({"check.discard",
              "Discard",
              "Drop the proposed change. Esc does too.",
              {},
              {},
              [&] { proposals.discard(); },
              [&] { return state.proposal != nullptr; }});
}

} // namespace railwright
