#pragma once

#include "widgets/workspace/Job.h"
#include "widgets/workspace/Workspace.h"

namespace railwright {

/// Runs one solver at a time in the background, and hands what it proposes to the workspace. An edit cancels it.
class ProposalJob : public QObject {
    Q_OBJECT

public:
    /// It is given the program as it is without any recording, and must own everything else that it reads.
    using Solver = std::function<Proposal(const Program&, const Progress&)>;

    explicit ProposalJob(Workspace& workspace);

    /// Any earlier proposal stays on show until the new one is ready.
    void start(Solver solver);
    /// Does the same for a solver that must see every take, and not only the scene that is shown.
    void startOnWhole(Solver solver);
    /// Applies the proposal as one undo step.
    void accept();
    /// Cancels a solver that is running, or drops the finished proposal.
    void discard();

    [[nodiscard]] Job& job() { return m_job; }

private:
    void startOn(Shared<Program> program, Solver solver);

    Workspace& m_workspace;
    Job m_job;
};

} // namespace railwright
