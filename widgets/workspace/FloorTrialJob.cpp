#include "widgets/workspace/FloorTrialJob.h"

namespace railwright {

FloorTrialJob::FloorTrialJob(Workspace& workspace) : m_workspace(workspace) {
    connect(&m_job, &Job::failed, &workspace, &Workspace::failed);
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.openCount != after.openCount)
            m_job.cancel();
    });
}

void FloorTrialJob::toggle() {
    const EditorState& state = m_workspace.state();
    if (state.shownTrial()) {
        m_workspace.setTrial(nullptr);
        return;
    }
    m_job.start([&workspace = m_workspace, program = state.whole, sequence = state.active](const Progress& progress) {
        return [&workspace, trial = share(tryEverywhere(*program, sequence, progress))] { workspace.setTrial(trial); };
    });
}

} // namespace railwright
