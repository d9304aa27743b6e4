#pragma once

#include "core/rail/FitRail.h"
#include "widgets/workspace/Job.h"
#include "widgets/workspace/Workspace.h"
#include <railwright/Cast.h>

namespace railwright {

/// Runs exports and imports in the background, each in its turn, and reports their outcomes through the workspace.
class ImportExportJobs : public QObject {
    Q_OBJECT

public:
    explicit ImportExportJobs(Workspace& workspace);

    /// Starts exporting the project as it is at the call, whatever is edited meanwhile. If the export settings choose a
    /// runtime, its files are written too. Throws an Error if `path` is a file that an export must not replace.
    void exportTo(const QString& path);
    /// Starts importing a file, whose rails and cameras are then added to the project as one undo step.
    void importFrom(const QString& path, FitTolerance tolerance);

    /// Starts reading a model, which then becomes a subject on `mark`, or the model of the subject whose id is
    /// `recast`.
    /// If `otherwise` is given, it is called instead for a file that does not look like a character.
    void importCharacter(const QString& path, runtime::Mark mark, Id recast = 0, std::function<void()> otherwise = {});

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
