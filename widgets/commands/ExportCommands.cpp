#include "core/io/Export.h"
#include "widgets/commands/Commands.h"
#include "widgets/controls/Questions.h"
#include "widgets/controls/Text.h"
#include "widgets/dialogs/ExportDialog.h"

#include <QFileDialog>

namespace railwright {
namespace {

void askToExport(QWidget* window, Workspace& workspace, const ProjectFiles& files, Transfers& transfers) {
    const QString suffix = askForExportSettings(window, workspace);
    if (suffix.isEmpty())
        return;
    const EditorState& state = workspace.state();
    std::ignore = contentsOf(*state.program); // Unfinished work is named before a file is asked for.
    const QFileInfo last(qs(state.project().settings->exporting.path));
    const QString stem =
        last.filePath().isEmpty() ? files.title() + "-cameras" : last.dir().filePath(last.completeBaseName());
    const QString path = files.askWhereToWrite("Export", stem + '.' + suffix,
                                               suffix == "json" ? "Railwright export (*.json)" : "glTF (*.glb *.gltf)");
    if (!path.isEmpty())
        transfers.exportTo(path);
}

/// A project may come from anyone, so the file that it names is replaced unasked only if it is an export already.
bool mayReplace(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           file.read(256).contains("\"railwright-export\"");
}

void askToImport(QWidget* window, const ProjectFiles& files, Transfers& transfers) {
    const QString path = QFileDialog::getOpenFileName(window, "Import Rails", files.folder(),
                                                      "Animated cameras and exports (*.gltf *.glb *.fbx *.json)");
    const Field tolerance{
        .label = "Stay within this, and a tenth as many degrees", .unit = "cm", .range = {0.01, 1000}};
    const std::optional<double> asked =
        path.isEmpty() ? std::nullopt : askForNumber(window, "Import Rails", tolerance, 2);
    if (asked)
        transfers.importFrom(path, {*asked / 100, *asked / 10});
}

} // namespace

void addExportCommands(CommandList& list, QWidget* window, Workspace& workspace, const ProjectFiles& files,
                       Transfers& transfers) {
    const auto exporting = [window, &workspace, &files, &transfers](bool again) {
        workspace.setRun(nullptr);
        const QString last = qs(workspace.state().project().settings->exporting.path);
        workspace.attempt([&] {
            if (again && mayReplace(last))
                transfers.exportTo(last);
            else
                askToExport(window, workspace, files, transfers);
        });
    };
    list.add({"file.import",
              "Import Rails…",
              "Make rails of the animated cameras in a glTF or FBX file, or of a Railwright export.",
              "Ctrl+I",
              {},
              [window, &files, &transfers] { askToImport(window, files, transfers); }});
    list.add({"file.export", "Export", "Export again to the same file, or ask how if there is none.", "Ctrl+E",
              "export", [exporting] { exporting(true); }});
    list.add({"file.exportAs",
              "Export As…",
              "Choose the engine, the contents, a runtime and the file.",
              "Ctrl+Shift+E",
              {},
              [exporting] { exporting(false); }});
}

} // namespace railwright
