#include "widgets/dialogs/SoundDialog.h"

#include "core/io/import/Script.h"
#include "widgets/workspace/FileFilters.h"
#include "widgets/workspace/LineImport.h"

#include <QFileDialog>

namespace railwright {

void askToAddSound(QWidget* window, Workspace& workspace, const QString& folder) {
    if (const QString path = QFileDialog::getOpenFileName(window, "Add Sound", folder, soundFilter()); !path.isEmpty())
        addSound(workspace, path);
}

void askToAddLines(QWidget* window, Workspace& workspace, const QString& folder) {
    const QString filter = "Scripts and sounds (" + patternsOf(scriptSuffixes) + ' ' + patternsOf(soundSuffixes) + ')';
    if (const QStringList paths = QFileDialog::getOpenFileNames(window, "Add Lines", folder, filter); !paths.isEmpty())
        addLineFiles(workspace, paths);
}

} // namespace railwright
