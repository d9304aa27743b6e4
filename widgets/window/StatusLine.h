#pragma once

#include "widgets/link/LiveLink.h"
#include "widgets/workspace/Job.h"
#include "widgets/workspace/Workspace.h"

#include <QStatusBar>

class QHBoxLayout;
class QLabel;

namespace railwright {

/// The window's status bar. It shows what the mouse would do, what has just been done, the jobs in progress, and a
/// summary of the check.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Workspace& workspace);

    void setHint(const QString& hint);
    /// Shows the job's progress and a cancel button whenever the job runs.
    void watch(Job& job, const QString& doing);
    /// Shows the state of the live link while it is on, on a button with a menu of `actions`.
    void watch(const LiveLink& link, const QList<QAction*>& actions);

Q_SIGNALS:
    void verdictClicked();

private:
    QLabel* m_hint;
    QHBoxLayout* m_jobs;
};

} // namespace railwright
