#include "widgets/viewport/Video.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/io/Files.h"
#include "core/io/project/Outputs.h"
#include "widgets/controls/Text.h"
#include "widgets/viewport/ShotPicture.h"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QPainter>

#include <fmt/format.h>

namespace railwright {

namespace {

/// Reads a sequence's sounds. The sequence may be null.
Soundtrack soundtrackOf(const Shared<Sequence>& sequence) {
    if (!sequence)
        return {};
    Sounds sounds;
    for (const AudioClip& clip : sequence->audio)
        if (!sounds.contains(clip.path))
            sounds[clip.path] = share(readSound(clip.path));
    return {*sequence, sounds};
}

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

bool renderVideo(Renderer& renderer, const Project& project, const LevelAssets& levels, const VideoRequest& request,
                 const FrameCounter& progress) {
    const VideoFormat& format = request.format;
    const Program program =
        compile(withOutputFormat(project, format.fps, fmt::format("{}:{}", format.width, format.height)), levels);
    if (const std::optional<std::string> path = program.unreadFile())
        throw Error("the file has not been read, so the video would lack it", {}, *path);
    const Id id = program.idOfTake(request.take);
    const Shared<LazyTake> take = program.takeOf(id);
    if (suffixOf(request.path) == "png")
        refuseToOverwrite(project, {}, soundFileBeside(request.path));

    // Each picture is shown for a frame's time, so the take's last frame, which is at its end, is not among them.
    const std::size_t pictures = std::max<std::size_t>(take->size() - 1, 1);
    const std::unique_ptr<VideoFile> file =
        VideoFile::create(request.path, format, soundtrackOf(find(project.sequences, request.take)),
                          static_cast<double>(pictures) / format.fps);
    const LazyTake::Stepper stepper = take->unstarted();
    for (std::size_t index = 0; index < pictures; ++index) {
        if (!progress(index, pictures))
            return false;
        const auto [frame, notes] = LazyTake::bakeFrame(stepper, take->fps(), 0, index, {});
        Picture picture = shotPicture(program.stageOf(id), frame, notes, frame.time, {format.width, format.height}, 1);
        picture.shading = request.shading;
        QImage image = renderer.render(picture, Renderer::Quality::Fine, [] { QCoreApplication::processEvents(); });
        if (image.isNull())
            throw Error("the graphics driver cannot draw a picture of this size, or has too little memory for it. "
                        "Choose a smaller size",
                        {}, request.path);
        if (request.timecode)
            stamp(image, timecodeOf(index, format.fps));
        file->add(image);
    }
    file->finish();
    return true;
}

} // namespace railwright
