#pragma once

#include "widgets/workspace/Job.h"
#include "widgets/workspace/Workspace.h"

namespace railwright {

/// Tries a sequence all over the floor in the background, when it is asked to.
class FloorTrialJob : public QObject {
    Q_OBJECT

public:
    explicit FloorTrialJob(Workspace& workspace);

    /// Tries the active sequence, or takes its map away if that is showing.
    void toggle();

    [[nodiscard]] Job& job() { return m_job; }

private:
    Workspace& m_workspace;
    Job m_job;
};

} // namespace railwright
