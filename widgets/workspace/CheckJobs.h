#pragma once

#include "widgets/workspace/ProposalJob.h"

namespace railwright {

/// Checks the project in the background after each edit, and computes repairs. The check also bakes the rest of each
/// take. Findings and repair proposals go to the workspace, for every panel to show.
class CheckJobs : public QObject {
    Q_OBJECT

public:
    CheckJobs(Workspace& workspace, ProposalJob& proposals);

    /// Goes to the finding that is `findings` places after the chosen finding, in the order of the list.
    void step(int findings);

    /// Whether the report is up to date with the project, and it or a survey has findings to repair.
    [[nodiscard]] bool canRepair() const;
    /// Starts computing a repair proposal for the chosen finding, or for every finding if `all` is true.
    void propose(bool all);

private:
    void follow(const EditorState& before, const EditorState& after);
    void startCheck();

    Workspace& m_workspace;
    ProposalJob& m_proposals;
    QTimer m_pause;
    Job m_checking;
};

} // namespace railwright
