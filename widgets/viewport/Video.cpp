#include "widgets/viewport/Video.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "widgets/controls/Text.h"
#include "widgets/viewport/ShotPicture.h"

#include <QFontDatabase>
#include <QPainter>

#include <fmt/format.h>

namespace railwright {

namespace {

void stamp(QImage& image, const QString& text) {
    QPainter painter(&image);
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(std::max(image.height() / 28, 9));
    painter.setFont(font);
    const int margin = font.pixelSize() / 3;
    const QRect box =
        painter.boundingRect(image.rect().adjusted(0, 0, 0, -2 * margin), Qt::AlignHCenter | Qt::AlignBottom, text);
    painter.fillRect(box.adjusted(-margin, 0, margin, 0), QColor(0, 0, 0, 170));
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace

QString timecodeOf(std::size_t frame, double fps) {
    const auto rate = static_cast<std::size_t>(std::lround(fps));
    const std::size_t seconds = frame / rate;
    return qs(fmt::format("{:02}:{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60, frame % rate));
}

bool renderVideo(Renderer& renderer, const Project& project, const LevelModels& levels, const VideoOrder& order,
                 const FrameCounter& progress) {
    const VideoFormat& format = order.format;
    for (const auto& level : project.levels)
        if (!levels.contains(level->path))
            throw Error("the level has not been read, so the video would lack it", {}, level->path);
    const Program program =
        compile(outputAs(project, format.fps, fmt::format("{}:{}", format.width, format.height)), levels);
    const Shared<LazyTake> take = program.takeNamed(order.take);
    const std::unique_ptr<VideoFile> file = VideoFile::create(order.path, format);
    const std::vector<runtime::Frame>& frames = take->whole().frames;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        if (!progress(index, frames.size()))
            return false;
        const runtime::Frame& frame = frames[index];
        QImage image = renderer.render(
            shotPicture(program, frame, take->notesAt(frame.time), frame.time, {format.width, format.height}, 1),
            Renderer::Quality::Fine);
        if (image.isNull())
            throw Error("the graphics driver cannot draw a picture of this size, or has too little memory for it. "
                        "Choose a smaller size",
                        {}, order.path);
        if (order.timecode)
            stamp(image, timecodeOf(index, format.fps));
        file->add(image);
    }
    file->finish();
    return true;
}

} // namespace railwright
