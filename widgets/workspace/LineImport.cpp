#include "widgets/workspace/LineImport.h"

#include "core/base/Words.h"
#include "core/io/Files.h"
#include "core/io/import/Script.h"
#include "core/tools/edits/LineEdits.h"
#include "core/tools/edits/TimeEdits.h"
#include "widgets/controls/Text.h"

namespace railwright {

namespace {

bool isSoundFile(const QString& path) {
    return std::ranges::count(soundSuffixes, suffixOf(path.toStdString())) > 0;
}

/// Adds the lines that `read` gives, and then some recordings.
void addScriptAndSounds(Workspace& workspace, const std::function<Script()>& read, const QStringList& sounds) {
    const EditorState& state = workspace.state();
    std::vector<std::string> warnings;
    workspace.apply([&] {
        const Script script = read();
        std::vector<Recording> recordings;
        for (const QString& path : sounds)
            recordings.push_back({wholePathOf(path.toStdString()), lengthOfSound(path.toStdString())});
        warnings = script.warnings;
        if (script.lines.empty())
            return addRecordings(state.project(), state.active, state.selection, recordings);
        Edit edit = addLines(state.project(), state.active, state.selection, script.lines);
        edit.project = addRecordings(edit.project, edit.selection.begin()->id, edit.selection, recordings).project;
        return edit;
    });
    if (!warnings.empty())
        Q_EMIT workspace.failed(qs(summaryOf(warnings)));
}

} // namespace

bool isLineFile(const QString& path) {
    return isSoundFile(path) || std::ranges::count(scriptSuffixes, suffixOf(path.toStdString())) > 0;
}

void addSound(Workspace& workspace, const QString& path) {
    const EditorState& state = workspace.state();
    workspace.apply(
        [&] { return addAudio(state.project(), state.active, wholePathOf(path.toStdString()), state.time); });
}

void addScript(Workspace& workspace, const QString& text) {
    addScriptAndSounds(workspace, [&] { return parseScript(text.toStdString(), workspace.state().project()); }, {});
}

void addLineFiles(Workspace& workspace, const QStringList& paths) {
    QStringList scripts;
    QStringList sounds;
    for (const QString& path : paths)
        (isSoundFile(path) ? sounds : scripts) << path;
    scripts.sort();
    const auto read = [&] {
        Script whole;
        for (const QString& path : scripts) {
            const Script part = readScript(path.toStdString(), workspace.state().project());
            std::ranges::copy(part.lines, std::back_inserter(whole.lines));
            std::ranges::copy(part.warnings, std::back_inserter(whole.warnings));
        }
        return whole;
    };
    addScriptAndSounds(workspace, read, sounds);
}

void dropLineFiles(Workspace& workspace, const QStringList& paths) {
    const Selection& selection = workspace.state().selection;
    const bool isForALine = selection.size() == 1 && selection.begin()->kind == Kind::Cue;
    if (paths.size() == 1 && isSoundFile(paths.front()) && !isForALine)
        addSound(workspace, paths.front());
    else if (!paths.isEmpty())
        addLineFiles(workspace, paths);
}

} // namespace railwright
