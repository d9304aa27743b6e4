#include "widgets/dialogs/ImportDialog.h"

#include "widgets/controls/Questions.h"

#include <QFileDialog>

namespace railwright {

void askToImport(QWidget* window, const ProjectFiles& files, ImportExportJobs& fileJobs) {
    const QString path = QFileDialog::getOpenFileName(window, "Import Rails", files.folder(),
                                                      "Animated cameras and exports (*.gltf *.glb *.fbx *.json)");
    const Field tolerance{
        .label = "Stay within this, and a tenth as many degrees", .unit = "cm", .range = {0.01, 1000}};
    const std::optional<double> asked =
        path.isEmpty() ? std::nullopt : askForNumber(window, "Import Rails", tolerance, 2);
    if (asked)
        fileJobs.importFrom(path, FitTolerance::within(*asked / 100));
}

} // namespace railwright
