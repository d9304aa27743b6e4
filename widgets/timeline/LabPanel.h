#pragma once

#include "widgets/timeline/TimeAxis.h"
#include "widgets/workspace/Job.h"
#include "widgets/workspace/Workspace.h"

#include <QLabel>

namespace railwright {

/// The frame-rate lab: the active camera's lag over time on four machines, and how far apart they get. It works in
/// the background, and only while it shows; so do its ghosts in the viewport.
class LabPanel : public QWidget {
    Q_OBJECT

public:
    explicit LabPanel(Workspace& workspace);

    /// Its panel has come to the front, or gone behind or away.
    void setActive(bool active);

private:
    void replay();
    void showResults(const LabReport* report);

    Workspace& m_workspace;
    bool m_active = false;
    double m_hitch = 0.25;
    std::pair<Shared<BuiltCamera>, double> m_replayed; ///< The camera and the hitch of the latest run.
    Job m_job;
    std::vector<QLabel*> m_results;
};

} // namespace railwright
