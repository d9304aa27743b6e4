#pragma once

#include "widgets/workspace/Job.h"
#include "widgets/workspace/Workspace.h"

namespace railwright {

/// Surveys every director in the background, after each edit and whenever a level is read again.
class SurveyJob : public QObject {
    Q_OBJECT

public:
    explicit SurveyJob(Workspace& workspace);

    [[nodiscard]] Job& job() { return m_job; }

private:
    void start();

    Workspace& m_workspace;
    QTimer m_pause;
    Job m_job;
};

} // namespace railwright
