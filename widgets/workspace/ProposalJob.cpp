#include "widgets/workspace/ProposalJob.h"

#include "core/bake/Compile.h"

namespace railwright {

ProposalJob::ProposalJob(Workspace& workspace) : m_workspace(workspace) {
    connect(&m_job, &Job::failed, this, [&workspace](const QString& message) {
        workspace.setProposal(nullptr);
        Q_EMIT workspace.failed(message);
    });
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.program != after.program)
            m_job.cancel();
    });
}

void ProposalJob::start(Solver solver) {
    startOn(m_workspace.state().program, std::move(solver));
}

void ProposalJob::startOnWhole(Solver solver) {
    startOn(m_workspace.state().whole, std::move(solver));
}

void ProposalJob::startOn(Shared<Program> program, Solver solver) {
    m_job.start([&workspace = m_workspace, shown = std::move(program), scene = m_workspace.state().scene,
                 solver = std::move(solver)](const Progress& progress) {
        Proposal proposal = solver(compile(shown->project, shown->assets, *shown), progress);
        // A finding that is being replayed goes on, and shows what the proposal makes of it.
        proposal.program = compile(proposal.program.project, shown->assets, proposal.program, shown->recording);
        proposal.program = compileScene(proposal.program, proposal.take != 0 ? proposal.take : scene);
        return [&workspace, finished = share(std::move(proposal))] { workspace.setProposal(finished); };
    });
}

void ProposalJob::accept() {
    const EditorState before = m_workspace.state();
    if (before.replayed)
        m_workspace.playback().setRecording(nullptr); // The finding that was replayed is about to be mended.
    m_workspace.apply([&] { return before.proposal->edit(); });
    m_workspace.rehearse(before.shownTake());
    m_workspace.playback().seek(before.time);
}

void ProposalJob::discard() {
    m_job.cancel();
    m_workspace.setProposal(nullptr);
}

} // namespace railwright
