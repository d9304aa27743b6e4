// Exporting, with its dialog, and importing.

#include "core/base/Error.h"
#include "core/document/Clip.h"
#include "core/document/Values.h"
#include "core/io/Export.h"
#include "core/io/Files.h"
#include "core/io/Import.h"
#include "core/io/ProjectFile.h"
#include "widgets/commands/Commands.h"
#include "widgets/controls/Questions.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"
#include "widgets/inspector/FieldEditor.h"

#include <QDialogButtonBox>
#include <QDirIterator>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace railwright {

namespace {

/// Its fields are the project's own, so each change is an edit. Returns the suffix of the kind of file asked for.
QString askForSettings(QWidget* window, Workspace& workspace) {
    QDialog dialog(window);
    dialog.setWindowTitle("Export");
    dialog.setMinimumWidth(420);
    auto* form = new QFormLayout(&dialog);
    for (const Field& field : fieldsOf<Settings>()) {
        if (field.group() != "export" || field.type == FieldType::Path)
            continue;
        FieldEditor* editor = FieldEditor::make(workspace, field);
        form->addRow(qs(field.label), editor);
        editor->showParts({Ref()});
    }
    QLabel* note = theme::label("These settings are kept in the project. Ctrl+E exports again.", "quiet");
    form->addRow(note);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QString suffix;
    for (const auto& [words, kind] : {std::pair("Export JSON…", "json"), {"Export glTF…", "glb"}})
        QObject::connect(buttons->addButton(words, QDialogButtonBox::AcceptRole), &QPushButton::clicked,
                         [&suffix, chosen = kind] { suffix = chosen; });
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.exec();
    return suffix;
}

void writeRuntime(const Settings& settings, const QDir& beside) {
    if (settings.exporting.runtime == Runtime::None)
        return;
    const QDir source(":/runtimes/" + qs(std::get<std::string>(fieldOf<Settings>("export.runtime")->get(settings))));
    for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString from = files.next();
        const QString to = beside.filePath("railwright/" + source.relativeFilePath(from));
        beside.mkpath(QFileInfo(to).path());
        writeFile(to.toStdString(), readFile(from.toStdString(), 1));
    }
}

void noteExported(Workspace& workspace, const QString& path, const std::vector<std::string>& warnings, int opening) {
    const EditorState& state = workspace.state();
    if (state.opening == opening && !workspace.history().pending()) {
        workspace.apply([&] {
            const Edit edit = setValue(state.project(), {Ref()}, "export.path",
                                       folderOf(path.toStdString()) + '/' + QFileInfo(path).fileName().toStdString());
            return Edit{"Choose export file", edit.project, state.selection};
        });
    }
    Q_EMIT workspace.informed("Exported " + path);
    if (!warnings.empty())
        Q_EMIT workspace.failed("Exported, but " + qs(warnings.front()) + '.');
}

/// It is the project as it stands now that is exported, whatever is edited meanwhile.
void exportTo(Workspace& workspace, Job& job, const QString& path) {
    const EditorState& state = workspace.state();
    refuseToOverwrite(state.project(), state.path.toStdString(), path.toStdString());
    job.start([&workspace, path, program = state.program, opening = state.opening](const Progress& progress) {
        const ExportFile file = exportFor(*program, path.toStdString(), progress);
        progress.mayGoOn();
        writeFile(path.toStdString(), file.bytes);
        writeRuntime(*program->project.settings, QFileInfo(path).dir());
        return
            [&workspace, path, warnings = file.warnings, opening] { noteExported(workspace, path, warnings, opening); };
    });
}

void askToExport(QWidget* window, Workspace& workspace, const ProjectFiles& files, Job& job) {
    const QString suffix = askForSettings(window, workspace);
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
        exportTo(workspace, job, path);
}

/// A project may come from anyone, so the file that it names is replaced unasked only if it is an export already.
bool mayReplace(const QString& path) {
    QFile file(path);
    return file.exists() && file.open(QIODevice::ReadOnly) && file.read(256).contains("\"railwright-export\"");
}

void askToImport(QWidget* window, Workspace& workspace, const ProjectFiles& files, Job& job) {
    const QString path = QFileDialog::getOpenFileName(window, "Import Rails", files.folder(),
                                                      "Animated cameras and exports (*.gltf *.glb *.fbx *.json)");
    const Field tolerance{
        .label = "Stay within this, and a tenth as many degrees", .unit = "cm", .range = {0.01, 1000}};
    const std::optional<double> asked =
        path.isEmpty() ? std::nullopt : askForNumber(window, "Import Rails", tolerance, 2);
    if (!asked)
        return;
    job.start([&workspace, path, centimetres = *asked,
               settings = workspace.state().project().settings](const Progress& progress) {
        const Edit alone = importRails({settings}, path.toStdString(), {centimetres / 100, centimetres / 10}, progress);
        return [&workspace, alone] {
            workspace.apply([&] {
                Edit edit = paste(workspace.history().settled(), {}, {alone.project});
                edit.name = alone.name;
                return edit;
            });
        };
    });
}

} // namespace

void addExportCommands(CommandList& list, QWidget* window, Workspace& workspace, const ProjectFiles& files,
                       Transfers& transfers) {
    for (const Job* job : {&transfers.exporting, &transfers.importing})
        QObject::connect(job, &Job::failed, &workspace, &Workspace::failed);
    const auto exporting = [window, &workspace, &files, &job = transfers.exporting](bool again) {
        workspace.setRun(nullptr);
        const QString last = qs(workspace.state().project().settings->exporting.path);
        workspace.attempt([&] {
            if (again && mayReplace(last))
                exportTo(workspace, job, last);
            else
                askToExport(window, workspace, files, job);
        });
    };
    list.add(
        {"file.import",
         "Import Rails…",
         "Make rails of the animated cameras in a glTF or FBX file, or of a Railwright export.",
         "Ctrl+I",
         {},
         [window, &workspace, &files, &transfers] { askToImport(window, workspace, files, transfers.importing); }});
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
