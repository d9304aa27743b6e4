#include "widgets/workspace/Transfers.h"

#include "core/base/Error.h"
#include "core/base/Words.h"
#include "core/document/Clip.h"
#include "core/document/Values.h"
#include "core/io/Export.h"
#include "core/io/Files.h"
#include "core/io/Findings.h"
#include "core/io/Import.h"
#include "core/io/ProjectFile.h"
#include "core/io/RuntimeFiles.h"
#include "widgets/controls/Text.h"

#include <QFileInfo>

namespace railwright {
namespace {

/// Each of these gives words that can follow "Exported, but", or nothing if all is well.
std::string warningFromRuntime(const Settings& settings, const std::string& exportPath) {
    if (settings.exporting.runtime == Runtime::None)
        return {};
    const auto name = std::get<std::string>(fieldOf<Settings>("export.runtime")->get(settings));
    const std::vector<std::string> kept = copyRuntime(":/runtimes/" + name, folderOf(exportPath) + "/railwright");
    if (kept.empty())
        return {};
    return "these files in the railwright folder differ from what Railwright wrote, and were left as they are: " +
           joined(kept, ", ") + ". Delete one to have it written again";
}

std::string warningFromCheck(const Program& program, const Report& earlier, const Progress& progress) {
    if (!program.hasEveryLevel())
        return "it was not checked, because a level has not been read";
    try {
        const std::string errors =
            describeErrorsIn(program.project, check(program, progress, earlier), contentsOf(program).takes);
        return errors.empty() ? errors : "it has " + errors + ". F8 goes to each finding";
    } catch (const Error& error) {
        return "it was not checked: " + error.cause();
    }
}

} // namespace

Transfers::Transfers(Workspace& workspace) : m_workspace(workspace) {
    for (const Job* job : {&m_exporting, &m_importing})
        connect(job, &Job::failed, &workspace, &Workspace::failed);
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.opening != after.opening)
            m_importing.cancel();
    });
}

void Transfers::exportTo(const QString& path) {
    const EditorState& state = m_workspace.state();
    refuseToExportOver(state.project(), state.path.toStdString(), path.toStdString());
    m_exporting.start([this, target = path.toStdString(), program = state.program, report = state.report,
                       opening = state.opening](const Progress& progress) {
        ExportFile file = exportFor(*program, target, progress);
        file.warnings.insert(file.warnings.begin(), warningFromCheck(*program, *report, progress.aside()));
        progress.mayGoOn();
        writeFile(target, file.bytes);
        file.warnings.insert(file.warnings.begin(), warningFromRuntime(*program->project.settings, target));
        std::erase(file.warnings, "");
        constexpr std::size_t mostShown = 3;
        file.warnings.resize(std::min(file.warnings.size(), mostShown));

        return [this, target, opening, warnings = joined(file.warnings, ".\nAlso, ")] {
            m_workspace.afterDrag([this, target, opening, warnings] {
                if (m_workspace.state().opening == opening)
                    rememberExportPath(qs(target));
                Q_EMIT m_workspace.informed("Exported " + qs(target));
                if (!warnings.empty())
                    Q_EMIT m_workspace.failed("Exported, but " + qs(warnings) + '.');
            });
        };
    });
}

void Transfers::rememberExportPath(const QString& path) {
    const EditorState& state = m_workspace.state();
    m_workspace.apply([&] {
        const Edit edit = setValue(state.project(), {Ref()}, "export.path",
                                   folderOf(path.toStdString()) + '/' + QFileInfo(path).fileName().toStdString());
        return Edit{"Choose export file", edit.project, state.selection};
    });
}

void Transfers::importFrom(const QString& path, FitTolerance tolerance) {
    m_importing.start([this, source = path.toStdString(), tolerance,
                       settings = m_workspace.state().project().settings](const Progress& progress) {
        const auto addToProject = [this, alone = importRails({settings}, source, tolerance, progress)] {
            m_workspace.apply([&] {
                Edit edit = paste(m_workspace.state().project(), {}, {alone.project});
                edit.name = alone.name;
                return edit;
            });
        };
        return [this, addToProject] { m_workspace.afterDrag(addToProject); };
    });
}

} // namespace railwright
