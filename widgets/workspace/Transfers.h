#pragma once

#include "core/rail/FitRail.h"
#include "widgets/workspace/Job.h"
#include "widgets/workspace/Workspace.h"

namespace railwright {

/// Exports and imports, in the background. The workspace reports how they went.
class Transfers : public QObject {
    Q_OBJECT

public:
    explicit Transfers(Workspace& workspace);

    /// Exports the project as it stands now, whatever is edited meanwhile, with its runtime if it has chosen one.
    /// Throws an Error if the file is one that an export must not replace.
    void exportTo(const QString& path);
    /// The file's rails and cameras join the project as one undo step.
    void importFrom(const QString& path, FitTolerance tolerance);

    [[nodiscard]] Job& exporting() { return m_exporting; }
    [[nodiscard]] Job& importing() { return m_importing; }
    [[nodiscard]] bool running() const { return m_exporting.running() || m_importing.running(); }

private:
    void rememberExportPath(const QString& path);

    Workspace& m_workspace;
    Job m_exporting;
    Job m_importing;
};

} // namespace railwright
