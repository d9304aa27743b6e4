#pragma once

#include "widgets/workspace/Job.h"
#include "widgets/workspace/Workspace.h"

namespace railwright {

/// Exports again after each edit, for a game that has no live link and watches its export file instead. Opening another
/// project switches it off.
class AutoExport : public QObject {
    Q_OBJECT

public:
    explicit AutoExport(Workspace& workspace);

    [[nodiscard]] bool isOn() const { return m_on; }
    /// Throws an Error if the project has not been exported yet.
    void setOn(bool on);

private:
    void exportNow();

    Workspace& m_workspace;
    bool m_on = false;
    QTimer m_editing;
    Job m_job;
};

} // namespace railwright
