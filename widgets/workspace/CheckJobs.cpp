#include "widgets/workspace/CheckJobs.h"

#include "core/check/Ranking.h"
#include "core/solve/repair/ProposeRepair.h"
#include "widgets/workspace/ShowFinding.h"

namespace railwright {

CheckJobs::CheckJobs(Workspace& workspace, ProposalJob& proposals) : m_workspace(workspace), m_proposals(proposals) {
    constexpr int pauseMilliseconds = 120; // The check waits until the mouse rests, to leave the processor to a drag.
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &CheckJobs::startCheck);
    connect(&workspace, &Workspace::changed, this, &CheckJobs::follow);
    connect(&m_checking, &Job::failed, &workspace, &Workspace::failed);
    m_pause.start();
}

void CheckJobs::follow(const EditorState& before, const EditorState& after) {
    const bool needsBaking = after.take() && after.take() != before.take() && !after.take()->previewsAreExact();
    if (before.whole == after.whole && !(needsBaking && after.checked))
        return;
    m_checking.cancel();
    m_pause.start();
}

void CheckJobs::startCheck() {
    const EditorState& state = m_workspace.state();
    if (state.program->recording || state.loading())
        return;
    m_checking.start([&workspace = m_workspace, program = state.whole, earlier = state.report,
                      shown = state.take()](const Progress& progress) {
        const Shared<Report> report = share(check(*program, progress, *earlier));
        // The check leaves out a camera that a sequence or a director shows, but its preview must become exact too.
        if (shown && !shown->previewsAreExact())
            std::ignore = shown->bakeAll(progress.cancelOnly());
        return [&workspace, report] { workspace.setReport(report); };
    });
}

void CheckJobs::step(int findings) {
    const EditorState& state = m_workspace.state();
    std::vector<std::function<void()>> goTo;
    std::ptrdiff_t from = findings > 0 ? -1 : 0;
    const auto list = [&](const auto& finding, const auto* chosen) {
        from = &finding == chosen ? std::ssize(goTo) : from;
        goTo.emplace_back([this, &finding] { showFinding(m_workspace, finding); });
    };
    for (const Repeats& repeats : ranked(*state.report))
        for (const std::size_t index : repeats)
            list(state.report->findings[index], state.replayed ? nullptr : state.finding());
    for (const auto& [director, survey] : state.surveys)
        for (const SurveyFinding& finding : survey->findings)
            if (!finding.waived())
                list(finding, state.surveyFinding());
    if (!goTo.empty())
        goTo[static_cast<std::size_t>((from + findings + std::ssize(goTo)) % std::ssize(goTo))]();
}

bool CheckJobs::canRepair() const {
    const EditorState& state = m_workspace.state();
    const auto hasRemedies = [](const auto& entry) {
        return std::ranges::any_of(entry.second->findings, &SurveyFinding::mayBeMended);
    };
    return state.checked &&
           (!state.report->isClean() || (state.surveyed && std::ranges::any_of(state.surveys, hasRemedies)));
}

void CheckJobs::propose(bool all) {
    const EditorState& state = m_workspace.state();
    if (all) {
        m_proposals.startOnWhole(
            [report = state.report, surveys = state.surveyed ? state.surveys : decltype(state.surveys)()](
                const Program& program, const Progress& progress) {
                return proposalOf(repairEverything(program, *report, surveys, progress));
            });
    } else if (const SurveyFinding* spot = state.surveyFinding()) {
        m_proposals.startOnWhole([only = *spot, survey = state.surveys.at(spot->director)](const Program& program,
                                                                                           const Progress& progress) {
            return proposalOf(repair(program, *survey, only, progress));
        });
    } else {
        m_proposals.startOnWhole(
            [report = state.report, only = *state.finding()](const Program& program, const Progress& progress) {
                return proposalOf(repair(program, *report, only, progress));
            });
    }
}

} // namespace railwright
