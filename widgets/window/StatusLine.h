#pragma once

#include "widgets/workspace/Job.h"
#include "widgets/workspace/Workspace.h"

#include <QStatusBar>

class QHBoxLayout;
class QLabel;

namespace railwright {

/// The foot of the window: what the mouse would do, what has just been done, work in hand, and the check's verdict.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Workspace& workspace);

    void setHint(const QString& hint);
    /// Shows the job's progress, and a way to cancel it, whenever it runs.
    void watch(Job& job, const QString& doing);

Q_SIGNALS:
    void verdictClicked();

private:
    QLabel* m_hint;
    QHBoxLayout* m_jobs;
};

} // namespace railwright
