#include "widgets/workspace/ImportExportJobs.h"

#include "core/base/Error.h"
#include "core/base/Words.h"
#include "core/document/CopiedParts.h"
#include "core/document/Values.h"
#include "core/io/Files.h"
#include "core/io/FindingsText.h"
#include "core/io/export/Export.h"
#include "core/io/export/Package.h"
#include "core/io/import/Import.h"
#include "core/io/level/LevelFile.h"
#include "core/io/project/Outputs.h"
#include "core/tools/edits/CastEdits.h"
#include "widgets/controls/Text.h"

#include <QFileInfo>

namespace railwright {
namespace {

/// Returns a warning that can follow "Exported, but", or an empty string if all is well.
std::string warningFromCheck(const Program& program, const Report& earlier, const Progress& progress) {
    if (program.unreadFile())
        return "it was not checked, because a level or a model has not been read";
    try {
        const std::string errors =
            describeErrorsIn(program.project, check(program, progress, earlier), contentsOf(program).takes);
        return errors.empty() ? errors : "it has " + errors + ". F8 goes to each finding";
    } catch (const Error& error) {
        return "it was not checked: " + error.cause();
    }
}

} // namespace

ImportExportJobs::ImportExportJobs(Workspace& workspace) : m_workspace(workspace) {
    for (const Job* job : {&m_exporting, &m_importing})
        connect(job, &Job::failed, &workspace, &Workspace::failed);
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.openCount != after.openCount)
            m_importing.cancel();
    });
}

void ImportExportJobs::exportTo(const QString& path) {
    const EditorState& state = m_workspace.state();
    refuseToExportOver(*state.whole, state.path.toStdString(), path.toStdString());
    requireExportEnding(path.toStdString());
    refuseToExportIntoGodot3(state.project(), path.toStdString());
    m_exporting.enqueue([this, target = path.toStdString(), program = state.whole, report = state.report,
                         openCount = state.openCount](const Progress& progress) {
        std::ignore = contentsOf(*program); // Unfinished work is refused at once, and not after the check.
        const std::string aboutErrors = warningFromCheck(*program, *report, progress.step(0, 2));
        std::vector<std::string> all = exportToFile(*program, target, progress.step(1, 2));
        all.insert(all.begin(), {writePackage(*program, target), aboutErrors});
        std::erase(all, "");
        constexpr std::size_t mostShown = 3;
        all.resize(std::min(all.size(), mostShown));

        return [this, target, openCount, warnings = joined(all, ".\nAlso, ")] {
            m_workspace.drag().after([this, target, openCount, warnings] {
                if (m_workspace.state().openCount == openCount)
                    rememberExportPath(qs(target));
                Q_EMIT m_workspace.informed("Exported " + qs(target));
                if (!warnings.empty())
                    Q_EMIT m_workspace.failed("Exported, but " + qs(warnings) + '.');
            });
        };
    });
}

void ImportExportJobs::rememberExportPath(const QString& path) {
    const EditorState& state = m_workspace.state();
    m_workspace.apply([&] {
        const Edit edit = setValue(state.project(), {Ref()}, "export.path", wholePathOf(path.toStdString()));
        return Edit{"Choose export file", edit.project, state.selection};
    });
}

void ImportExportJobs::importFrom(const QString& path, FitTolerance tolerance) {
    m_importing.enqueue([this, source = path.toStdString(), tolerance,
                         settings = m_workspace.state().project().settings](const Progress& progress) {
        const auto addToProject = [this, alone = importRails({settings}, source, tolerance, progress)] {
            m_workspace.apply([&] {
                Edit edit = paste(m_workspace.state().project(), {}, {alone.project});
                edit.name = alone.name;
                return edit;
            });
            if (!alone.warnings.empty())
                Q_EMIT m_workspace.failed(qs(summaryOf(alone.warnings)));
        };
        return [this, addToProject] { m_workspace.drag().after(addToProject); };
    });
}

void ImportExportJobs::importCharacter(const QString& path, runtime::Mark mark, Id recast,
                                       std::function<void()> otherwise) {
    m_importing.enqueue([this, source = wholePathOf(path.toStdString()), mark, recast,
                         otherwise = std::move(otherwise)](const Progress&) {
        const Shared<Asset> asset = readLevel(source);
        const std::function<void()> add = [=, this] {
            m_workspace.apply([&] { return addCharacter(m_workspace.state().project(), source, asset, mark, recast); });
        };
        return [this, work = otherwise && !looksLikeCharacter(*asset) ? otherwise : add] {
            m_workspace.drag().after(work);
        };
    });
}

} // namespace railwright
