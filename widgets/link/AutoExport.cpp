#include "widgets/link/AutoExport.h"

#include "core/base/Error.h"

#include "core/io/export/Export.h"
#include "core/io/export/Package.h"
#include "core/io/project/Outputs.h"
#include "widgets/controls/Text.h"

namespace railwright {
namespace {

/// A project may come from anyone, so the file that it names is replaced only if that file is already an export.
std::string exportFileOf(const Project& project) {
    if (!isExportFile(project.settings->exporting.path))
        throw Error("There is no export to keep up to date. Export once first, with Ctrl+Shift+E.");
    refuseToExportIntoGodot3(project, project.settings->exporting.path);
    return project.settings->exporting.path;
}

} // namespace

AutoExport::AutoExport(Workspace& workspace) : m_workspace(workspace) {
    constexpr int pauseMilliseconds = 150;
    m_editing.setSingleShot(true);
    m_editing.setInterval(pauseMilliseconds);
    connect(&m_editing, &QTimer::timeout, this, &AutoExport::exportNow);
    // Unfinished work is usual between two edits, so it gets a line in the status bar and no banner.
    connect(&m_job, &Job::failed, this,
            [this](const QString& why) { Q_EMIT m_workspace.informed("Not exported: " + why); });
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.openCount != after.openCount)
            setOn(false);
        if (m_on && before.whole != after.whole)
            m_editing.start();
    });
}

void AutoExport::setOn(bool on) {
    if (on)
        std::ignore = exportFileOf(m_workspace.state().project());
    m_on = on;
    exportNow();
}

void AutoExport::exportNow() {
    const EditorState& state = m_workspace.state();
    if (!m_on || state.whole->recording || state.loading())
        return m_job.cancel();
    m_job.start([this, program = state.whole](const Progress& progress) {
        const std::string path = exportFileOf(program->project);
        // A job that has been replaced is cancelled, so with one job writing at a time, an older export can never land
        // after a newer one.
        static std::mutex writing;
        const std::scoped_lock lock(writing);
        exportToFile(*program, path, progress);
        return [this, path] { Q_EMIT m_workspace.informed("Exported " + qs(path)); };
    });
}

} // namespace railwright
