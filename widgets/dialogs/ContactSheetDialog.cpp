#include "widgets/dialogs/ContactSheetDialog.h"

#include "core/io/Files.h"
#include "core/io/project/Outputs.h"
#include "widgets/controls/Text.h"
#include "widgets/viewport/ContactSheet.h"

#include <QBuffer>
#include <QProgressDialog>

namespace railwright {

void askToSaveContactSheet(QWidget* window, Workspace& workspace, const ProjectFiles& files, Renderer& renderer) {
    workspace.playback().setRecording(nullptr);
    workspace.playback().setPlaying(false);
    const EditorState state = workspace.state();
    const Shared<Sequence> sequence = find(state.project().sequences, state.active);
    const std::string path =
        files.askWhereToWrite("Save Contact Sheet", files.title() + " shots.png", "PNG (*.png)").toStdString();
    if (path.empty())
        return;
    QProgressDialog bar("Drawing the shots…", "Cancel", 0, static_cast<int>(sequence->shots.size()), window);
    bar.setWindowTitle("Save Contact Sheet");
    bar.setWindowModality(Qt::ApplicationModal);
    bar.setMinimumDuration(0);
    bar.show();
    workspace.attempt([&] {
        refuseToExportOver(*state.program, state.path.toStdString(), path);
        requireEnding(path, {"png"});
        const QImage sheet = drawContactSheet(renderer, *state.program, *sequence, [&](std::size_t done) {
            bar.setValue(static_cast<int>(done));
            return !bar.wasCanceled();
        });
        if (bar.wasCanceled())
            return;
        QBuffer bytes;
        if (!sheet.save(&bytes, "PNG"))
            throw Error("there is not enough memory for a picture of this size", {}, path);
        writeFile(path, bytes.data().toStdString());
        Q_EMIT workspace.informed("Saved " + qs(path));
    });
}

} // namespace railwright
