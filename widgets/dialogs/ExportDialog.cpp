#include "widgets/dialogs/ExportDialog.h"

#include "core/base/Error.h"
#include "core/io/FindingsText.h"
#include "core/io/export/Export.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"
#include "widgets/inspector/FieldEditor.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace railwright {
namespace {

QString warningBeforeExport(const EditorState& state) {
    try {
        const ExportContents contents = contentsOf(*state.whole);
        QStringList warnings;
        if (const std::string errors = describeErrorsIn(state.project(), *state.report, contents.takes);
            !errors.empty())
            warnings << "The check has found " + qs(errors) + ", which your game would show too.";
        if (!contents.replays.empty())
            warnings << capitalised(qs(describeReplays(state.project(), contents))) + '.';
        return warnings.join('\n');
    } catch (const Error& error) {
        return capitalised(error.what()) + '.';
    }
}

/// Returns the suffix of the kind of file that the user asked for, or an empty string if they cancelled.
QString askForExportSettings(QWidget* window, Workspace& workspace) {
    QDialog dialog(window);
    dialog.setWindowTitle("Export");
    dialog.setMinimumWidth(460);
    auto* form = new QFormLayout(&dialog);
    for (const Field& field : fieldsOf<Settings>()) {
        if (field.group() != "export" || field.type == FieldType::Path)
            continue;
        FieldEditor* editor = FieldEditor::make(workspace, field);
        form->addRow(qs(field.label), editor);
        editor->showParts({Ref()});
        QObject::connect(&workspace, &Workspace::changed, editor,
                         [editor](const EditorState& before, const EditorState& after) {
                             if (before.program != after.program)
                                 editor->showParts({Ref()});
                         });
    }
    form->addRow(theme::label("These settings are kept in the project. Ctrl+E exports again.", "quiet"));

    QLabel* warning = theme::label({}, "warning");
    warning->setObjectName("exportWarning");
    warning->setWordWrap(true);
    form->addRow(warning);
    const auto showWarning = [&] {
        warning->setText(warningBeforeExport(workspace.state()));
        warning->setVisible(!warning->text().isEmpty());
    };
    showWarning();
    QObject::connect(&workspace, &Workspace::changed, warning,
                     [&](const EditorState& before, const EditorState& after) {
                         if (before.program != after.program || before.report != after.report)
                             showWarning();
                     });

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

} // namespace

void askToExport(QWidget* window, Workspace& workspace, const ProjectFiles& files, ImportExportJobs& fileJobs) {
    const QString suffix = askForExportSettings(window, workspace);
    if (suffix.isEmpty())
        return;
    const EditorState& state = workspace.state();
    std::ignore = contentsOf(*state.whole); // Throws for unfinished work, before the user is asked for a file.
    const QFileInfo last(qs(state.project().settings->exporting.path));
    const QString stem =
        last.filePath().isEmpty() ? files.title() + "-cameras" : last.dir().filePath(last.completeBaseName());
    const QString path = files.askWhereToWrite("Export", stem + '.' + suffix,
                                               suffix == "json" ? "Railwright export (*.json)" : "glTF (*.glb *.gltf)");
    if (!path.isEmpty())
        fileJobs.exportTo(path);
}

} // namespace railwright
