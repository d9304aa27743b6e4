#include "widgets/dialogs/VideoDialog.h"

#include "core/document/Field.h"
#include "core/io/Files.h"
#include "core/io/export/CutExport.h"
#include "core/io/export/Subtitles.h"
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
std::optional<VideoRequest> askForVideoRequest(QWidget* window, const EditorState& state, const QString& title,
                                               bool isCut) {
    const Settings& settings = *state.project().settings;
    QDialog dialog(window);
    dialog.setWindowTitle(title);
    auto* form = new QFormLayout(&dialog);
    auto* kind = new QComboBox;
    kind->addItem(isCut ? "OpenTimelineIO, with a video for each shot" : "MP4 video", isCut ? "otio" : "mp4");
    kind->addItem(isCut ? "Subtitles alone (SRT)" : "Numbered PNG pictures", isCut ? "srt" : "png");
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
    const auto addSeconds = [&](const QString& name, double value, double most, bool shown) {
        auto* seconds = new QDoubleSpinBox;
        seconds->setObjectName(name.toLower());
        seconds->setDecimals(3);
        seconds->setRange(0, most);
        seconds->setSuffix(" s");
        seconds->setValue(value);
        form->addRow(name, seconds);
        form->setRowVisible(seconds, shown);
        return seconds;
    };
    // A time that is rounded down stays on its frame.
    const double length = std::ceil(state.take()->duration() * 1000) / 1000;
    const auto roundedDown = [](double time) { return std::floor(time * 1000 + 1e-6) / 1000; };
    const QDoubleSpinBox* from = addSeconds("From", state.range ? roundedDown(state.range->start) : 0, length, !isCut);
    const QDoubleSpinBox* to = addSeconds("To", state.range ? roundedDown(state.range->end) : length, length, !isCut);
    const QDoubleSpinBox* handles = addSeconds("Handles", VideoRequest().handles, VideoRequest::longestHandles, isCut);
    auto* timecode = new QCheckBox;
    form->addRow("Timecode", timecode);
    auto* subtitles = new QCheckBox;
    subtitles->setChecked(true);
    form->addRow("Subtitles", subtitles);
    const Shared<Sequence> sequence = find(state.project().sequences, state.active);
    form->setRowVisible(subtitles, !isCut && sequence && !printSrt(*sequence).empty());
    QObject::connect(kind, &QComboBox::currentIndexChanged, &dialog, [=] {
        for (int row = 1; row + 1 < form->rowCount(); ++row)
            form->itemAt(row, QFormLayout::FieldRole)->widget()->setEnabled(kind->currentData() != "srt");
    });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(isCut ? "Export…" : "Render…", QDialogButtonBox::AcceptRole)->setDefault(true);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return VideoRequest{{},
                        kind->currentData().toString().toStdString(),
                        {width->value(), height->value(), fps->value()},
                        timecode->isChecked(),
                        Shading::Lit,
                        subtitles->isChecked(),
                        {from->value(), to->value()},
                        handles->value()};
}

void askToRender(QWidget* window, Workspace& workspace, const ProjectFiles& files, Renderer& renderer, bool isCut) {
    const QString title = isCut ? "Export Cut" : "Render Video";
    workspace.playback().setRecording(nullptr);
    workspace.playback().setPlaying(false);
    const EditorState state = workspace.state();
    std::optional<VideoRequest> asked = askForVideoRequest(window, state, title, isCut);
    if (!asked)
        return;
    VideoRequest request = *asked;
    const QString suffix = qs(request.path);
    request.take = displayName(state.project(), state.activeRef());
    request.path = files.askWhereToWrite(title, files.title() + '.' + suffix, suffix.toUpper() + " (*." + suffix + ')')
                       .toStdString();
    if (request.path.empty())
        return;
    if (suffixOf(request.path) == "srt" && isCut) {
        if (workspace.attempt(
                [&] { exportCut(*find(state.project().sequences, state.active), request.format.fps, request.path); }))
            Q_EMIT workspace.informed("Exported " + qs(request.path));
        return;
    }

    QProgressDialog bar("Rendering…", "Cancel", 0, 1, window);
    bar.setWindowTitle(title);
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

} // namespace

void askToRenderVideo(QWidget* window, Workspace& workspace, const ProjectFiles& files, Renderer& renderer) {
    askToRender(window, workspace, files, renderer, false);
}

void askToExportCut(QWidget* window, Workspace& workspace, const ProjectFiles& files, Renderer& renderer) {
    askToRender(window, workspace, files, renderer, true);
}

} // namespace railwright
