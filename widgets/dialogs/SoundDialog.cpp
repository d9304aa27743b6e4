#include "widgets/dialogs/SoundDialog.h"

#include "core/io/Files.h"
#include "core/tools/edits/TimeEdits.h"
#include "widgets/workspace/FileFilters.h"

#include <QFileDialog>

namespace railwright {

void askToAddSound(QWidget* window, Workspace& workspace, const QString& folder) {
    if (const QString path = QFileDialog::getOpenFileName(window, "Add Sound", folder, soundFilter()); !path.isEmpty())
        addSound(workspace, path);
}

void addSound(Workspace& workspace, const QString& path) {
    const EditorState& state = workspace.state();
    workspace.apply(
        [&] { return addAudio(state.project(), state.active, wholePathOf(path.toStdString()), state.time); });
}

} // namespace railwright
