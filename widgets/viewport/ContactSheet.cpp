#include "widgets/viewport/ContactSheet.h"

#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"
#include "widgets/viewport/ShotPicture.h"
#include "widgets/viewport/Video.h"

#include <QCoreApplication>
#include <QPainter>

#include "core/base/Error.h"
#include <fmt/format.h>

namespace railwright {

namespace {

QString lensWords(const Camera& camera, const runtime::Frame& frame) {
    const double millimetres = 1000 * ThinLens::of(frame, camera.sensorSpan(), camera.lens.fovAxis).focalLength;
    return qs(fmt::format("{:.0f} mm", millimetres) + (frame.fStop > 0 ? fmt::format("  f/{:.3g}", frame.fStop) : ""));
}

} // namespace

QImage drawContactSheet(Renderer& renderer, const Program& program, const Sequence& sequence,
                        const std::function<bool(std::size_t)>& progress) {
    constexpr int gap = 24;
    constexpr int line = 22;
    const Shared<LazyTake> take = program.takeNamed(sequence.name);
    if (sequence.shots.size() > mostShotsOnSheet)
        throw Error(fmt::format("A contact sheet holds at most {} shots.", mostShotsOnSheet));
    const Settings& settings = *program.project.settings;
    const QSize picture = QSizeF(settings.aspect.ratio(), 1).scaled(600, 600, Qt::KeepAspectRatio).toSize();
    const QSize cell = picture + QSize(gap, 2 * line + 6 + gap);
    const auto count = static_cast<int>(sequence.shots.size());
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    QImage sheet(columns * cell.width() + gap, (count + columns - 1) / columns * cell.height() + 3 * gap,
                 QImage::Format_RGB32);
    sheet.fill(theme::well);
    QPainter painter(&sheet);
    const auto write = [&](const QRect& box, Qt::Alignment side, const QString& words, int pixels, QColor colour) {
        QFont font = painter.font();
        font.setPixelSize(pixels);
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(box, static_cast<int>(side | Qt::AlignVCenter),
                         painter.fontMetrics().elidedText(words, Qt::ElideRight, box.width()));
    };
    write({gap, gap / 2, sheet.width() - 2 * gap, 2 * gap}, Qt::AlignLeft, qs(sequence.name), 24, theme::text);

    const std::vector<double> starts = sequence.starts();
    for (std::size_t index = 0; index < sequence.shots.size(); ++index) {
        if (!progress(index))
            return {};
        const Shot& shot = sequence.shots[index];
        const double time = snapped(
            starts[index] + (shot.duration + (index > 0 ? shot.blend : 0)) / 2 - 0.5 / settings.fps, 1 / settings.fps);
        const runtime::Frame frame = take->at(time);
        const QPoint corner(gap + static_cast<int>(index) % columns * cell.width(),
                            3 * gap + static_cast<int>(index) / columns * cell.height());
        painter.drawImage(corner, renderer.render(shotPicture(program.stageOf(sequence.id), frame, take->notesAt(time),
                                                              time, picture, 1),
                                                  Renderer::Quality::Fine, [] { QCoreApplication::processEvents(); }));
        const QRect title(corner + QPoint(0, picture.height() + 6), QSize(picture.width(), line));
        write(title, Qt::AlignLeft,
              QString::number(index + 1) + "  " + qs(shot.camera) +
                  (shot.note.empty() ? "" : ": " + qs(shot.note).simplified()),
              16, theme::text);
        const QString start =
            timecodeOf(static_cast<std::size_t>(std::ceil(starts[index] * settings.fps - 1e-6)), settings.fps);
        write(title.translated(0, line), Qt::AlignLeft, start + qs(fmt::format("   {:.2f} s", shot.duration)), 14,
              theme::quiet);
        write(title.translated(0, line), Qt::AlignRight, lensWords(*find(program.project.cameras, shot.camera), frame),
              14, theme::quiet);
    }
    return sheet;
}

} // namespace railwright
