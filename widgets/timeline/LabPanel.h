#pragma once

#include "widgets/timeline/TimeAxis.h"
#include "widgets/workspace/Job.h"
#include "widgets/workspace/Workspace.h"

#include <QLabel>

namespace railwright {

/// The frame-rate lab, which plots the active camera's lag over time on four simulated machines, and shows how far
/// apart the results get. The lab runs in the background, and only while its panel is showing. Its ghost cameras appear
/// in the viewport only then, too.
class LabPanel : public QWidget {
    Q_OBJECT

public:
    explicit LabPanel(Workspace& workspace);

    /// Tells the lab whether its panel is showing, or is closed or behind another tab.
    void setActive(bool active);

private:
    void replay();
    void showResults(const LabReport* report);

    Workspace& m_workspace;
    bool m_active = false;
    double m_hitch = 0.25;
    /// The camera, and the hitch's length in seconds, of the latest replay.
    std::pair<Shared<BuiltCamera>, double> m_replayed;
    Job m_job;
    std::vector<QLabel*> m_results;
};

} // namespace railwright
