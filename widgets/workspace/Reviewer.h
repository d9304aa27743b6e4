#pragma once

#include "widgets/workspace/Job.h"
#include "widgets/workspace/Workspace.h"

namespace railwright {

/// Checks the project in the background after each edit, and works out repairs. The check is also what bakes the rest
/// of each take. Findings and proposals go to the workspace, for every panel to show.
class Reviewer : public QObject {
    Q_OBJECT

public:
    explicit Reviewer(Workspace& workspace);

    /// Goes to the finding so many after the chosen one, passing over those that are waived.
    void step(int findings);

    /// Whether there are findings to repair, and they are those of the project as it stands.
    [[nodiscard]] bool canRepair() const;
    /// Works out a proposal for the chosen finding, or for all.
    void propose(bool all);
    /// Makes the proposal one undo step.
    void accept();
    /// Stops working one out, or drops it.
    void discard();

    [[nodiscard]] Job& repairing() { return m_repairing; }

private:
    void follow(const EditorState& before, const EditorState& after);
    void startCheck();

    Workspace& m_workspace;
    QTimer m_pause;
    Job m_checking;
    Job m_repairing;
};

} // namespace railwright
