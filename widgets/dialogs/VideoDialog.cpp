#include "widgets/dialogs/VideoDialog.h"

#include "core/document/Field.h"
#include "widgets/controls/SettingField.h"
#include "widgets/controls/Text.h"
#include "widgets/viewport/Video.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>

namespace railwright {

namespace {

/// Asks for the video's settings, and returns nothing if the user cancels. The request has no take yet, and its path is
/// only the suffix of the chosen file format.
std::optional<VideoRequest> askForVideoRequest(QWidget* window, const Settings& settings) {
    QDialog dialog(window);
    dialog.setWindowTitle("Render Video");
    auto* form = new QFormLayout(&dialog);
    auto* kind = new QComboBox;
    kind->addItem("MP4 video", "mp4");
    kind->addItem("Numbered PNG pictures", "png");
    form->addRow("Format", kind);
    const auto addSide = [&](const QString& name, double pixels) {
        auto* side = new QSpinBox;
        side->setRange(2, VideoFile::largestSide);
        side->setSingleStep(2);
        side->setSuffix(" px");
        side->setValue(static_cast<int>(snapped(pixels, 2)));
        form->addRow(name, side);
        return side;
    };
    constexpr double shortSide = 720;
    const QSpinBox* width = addSide("Width", shortSide * std::max(settings.aspect.ratio(), 1.0));
    const QSpinBox* height = addSide("Height", shortSide / std::min(settings.aspect.ratio(), 1.0));
    auto* fps = new SettingField(*fieldOf<Settings>("fps"));
    fps->setValue(settings.fps);
    form->addRow("Frame rate", fps);
    auto* timecode = new QCheckBox;
    form->addRow("Timecode", timecode);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton("Render…", QDialogButtonBox::AcceptRole)->setDefault(true);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return VideoRequest{{},
                        kind->currentData().toString().toStdString(),
                        {width->value(), height->value(), fps->value()},
                        timecode->isChecked()};
}

} // namespace

void askToRenderVideo(QWidget* window, Workspace& workspace, const ProjectFiles& files, Renderer& renderer) {
    workspace.playback().setRecording(nullptr);
    workspace.playback().setPlaying(false);
    const EditorState state = workspace.state();
    std::optional<VideoRequest> asked = askForVideoRequest(window, *state.project().settings);
    if (!asked)
        return;
    VideoRequest request = *asked;
    const QString suffix = qs(request.path);
    request.take = displayName(state.project(), state.activeRef());
    request.path =
        files.askWhereToWrite("Render Video", files.title() + '.' + suffix, suffix.toUpper() + " (*." + suffix + ')')
            .toStdString();
    if (request.path.empty())
        return;

    QProgressDialog bar("Rendering…", "Cancel", 0, 1, window);
    bar.setWindowTitle("Render Video");
    bar.setWindowModality(Qt::ApplicationModal);
    bar.setMinimumDuration(0);
    bar.show();
    QElapsedTimer clock;
    clock.start();
    const auto progress = [&](std::size_t done, std::size_t all) {
        constexpr std::size_t framesToJudgeBy = 5;
        const double minutesEach =
            static_cast<double>(clock.elapsed()) / 60'000 / static_cast<double>(std::max(done, framesToJudgeBy));
        const QString left =
            QString(", about %1 min left").arg(std::ceil(minutesEach * static_cast<double>(all - done)));
        bar.setLabelText(QString("Frame %1 of %2").arg(done + 1).arg(all) + (done >= framesToJudgeBy ? left : ""));
        bar.setMaximum(static_cast<int>(all));
        bar.setValue(static_cast<int>(done));
        return !bar.wasCanceled();
    };
    workspace.attempt([&] {
        const bool done =
            renderVideo(renderer, state.whole->project, LevelAssets(workspace.levels().assets()), request, progress);
        Q_EMIT workspace.informed(done ? "Rendered " + qs(request.path) : "Cancelled. Nothing was written.");
    });
}

} // namespace railwright
