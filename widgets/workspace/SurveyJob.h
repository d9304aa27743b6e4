#pragma once

#include "widgets/workspace/Job.h"
#include "widgets/workspace/Workspace.h"

#include <QTimer>

namespace railwright {

/// Surveys a director in the background whenever something that its survey reads has changed.
class SurveyJob : public QObject {
    Q_OBJECT

public:
    explicit SurveyJob(Workspace& workspace);

    [[nodiscard]] Job& job() { return m_job; }

private:
    void start();

    Workspace& m_workspace;
    QTimer m_pause;
    std::map<Id, SurveyInputs> m_running; ///< What the job is surveying, while it runs.
    Job m_job;
};

} // namespace railwright
