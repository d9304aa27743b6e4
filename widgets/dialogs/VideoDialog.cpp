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

/// Fills in everything but the take and the folder. The path is just the kind of file's suffix.
std::optional<VideoOrder> askForOrder(QWidget* window, const Settings& settings) {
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
    return VideoOrder{{},
                      kind->currentData().toString().toStdString(),
                      {width->value(), height->value(), fps->value()},
                      timecode->isChecked()};
}

} // namespace

void askToRenderVideo(QWidget* window, Workspace& workspace, const ProjectFiles& files, Renderer& renderer) {
    workspace.setRun(nullptr);
    workspace.setPlaying(false);
    const EditorState state = workspace.state();
    std::optional<VideoOrder> asked = askForOrder(window, *state.project().settings);
    if (!asked)
        return;
    VideoOrder order = *asked;
    const QString suffix = qs(order.path);
    order.take = displayName(state.project(), state.activeRef());
    order.path =
        files.askWhereToWrite("Render Video", files.title() + '.' + suffix, suffix.toUpper() + " (*." + suffix + ')')
            .toStdString();
    if (order.path.empty())
        return;

    QProgressDialog bar("Rendering…", "Cancel", 0, 1, window);
    bar.setWindowTitle("Render Video");
    bar.setWindowModality(Qt::ApplicationModal);
    bar.setMinimumDuration(0);
    bar.show();
    const auto progress = [&](std::size_t done, std::size_t all) {
        bar.setLabelText(QString("Frame %1 of %2").arg(done + 1).arg(all));
        bar.setMaximum(static_cast<int>(all));
        bar.setValue(static_cast<int>(done));
        return !bar.wasCanceled();
    };
    workspace.attempt([&] {
        const bool done =
            renderVideo(renderer, state.project(), LevelModels(workspace.levels().models()), order, progress);
        Q_EMIT workspace.informed(done ? "Rendered " + qs(order.path) : "Cancelled. Nothing was written.");
    });
}

} // namespace railwright
