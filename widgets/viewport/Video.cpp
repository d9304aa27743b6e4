#include "widgets/viewport/Video.h"

#include "core/bake/Compile.h"
#include "core/bake/ShotFootage.h"
#include "core/base/Error.h"
#include "core/io/Files.h"
#include "core/io/export/CutExport.h"
#include "core/io/export/Subtitles.h"
#include "core/io/project/Outputs.h"
#include "widgets/controls/Text.h"
#include "widgets/viewport/ShotPicture.h"
#include "widgets/viewport/Titles.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

#include <fmt/format.h>

namespace railwright {

namespace {

/// Reads a sequence's sounds. The sequence may be null.
Soundtrack soundtrackOf(const Shared<Sequence>& sequence, double from) {
    if (!sequence)
        return {};
    Sounds sounds;
    for (const AudioClip& clip : sequence->sounds())
        if (!sounds.contains(clip.path))
            sounds[clip.path] = share(readSound(clip.path));
    return {*sequence, sounds, from};
}

/// Draws the pictures of one request, and counts them.
class Studio {
public:
    Studio(Renderer& renderer, const VideoRequest& request, const FrameCounter& progress, std::size_t pictures)
        : m_renderer(renderer), m_request(request), m_progress(progress), m_all(pictures) {}

    /// Adds a frame's picture to a file. Returns false if rendering has been cancelled.
    [[nodiscard]] bool shoot(VideoFile& file, const Program& stage, const BakedFrame& baked, std::size_t index,
                             const std::string& subtitle) {
        if (!m_progress(m_done++, m_all))
            return false;
        const VideoFormat& format = m_request.format;
        Picture picture = shotPicture(stage, baked.frame, baked.notes, static_cast<double>(index) / format.fps,
                                      {format.width, format.height}, 1);
        picture.shading = m_request.shading;
        QImage image = m_renderer.render(picture, Renderer::Quality::Fine, [] { QCoreApplication::processEvents(); });
        if (image.isNull())
            throw Error("the graphics driver cannot draw a picture of this size, or has too little memory for it. "
                        "Choose a smaller size",
                        {}, m_request.path);
        QPainter painter(&image);
        paintFade(painter, image.rect(), baked.frame.black);
        paintSubtitle(painter, image.rect(), qs(subtitle));
        if (m_request.timecode)
            paintTimecode(painter, image.rect(), timecodeOf(index, format.fps));
        painter.end();
        file.add(image);
        return true;
    }

private:
    Renderer& m_renderer;
    const VideoRequest& m_request;
    const FrameCounter& m_progress;
    std::size_t m_all;
    std::size_t m_done = 0;
};

bool renderTake(Renderer& renderer, const Program& program, Id id, const VideoRequest& request,
                const FrameCounter& progress) {
    const double fps = request.format.fps;
    const Shared<LazyTake> take = program.takeOf(id);
    const Shared<Sequence> sequence = find(program.project.sequences, id);
    if (suffixOf(request.path) == "png")
        refuseToOverwrite(program.project, {}, soundFileBeside(request.path));
    // Each picture is shown for a frame's time, so the take's last frame, which is at its end, is not among them.
    const double end = std::max(take->duration(), 1 / fps);
    const FrameSpan frames =
        framesBetween(std::min(request.seconds.least, end), std::min(request.seconds.most, end), fps);
    if (frames.size() == 0)
        throw Error(fmt::format("the range holds no frame of the take, which lasts {:g} s", take->duration()), {},
                    request.path);

    const std::unique_ptr<VideoFile> file =
        VideoFile::create(request.path, request.format, soundtrackOf(sequence, static_cast<double>(frames.first) / fps),
                          static_cast<double>(frames.size()) / fps);
    Studio studio(renderer, request, progress, frames.size());
    for (std::size_t index = frames.first; index < frames.end; ++index) {
        const double time = static_cast<double>(index) / fps;
        if (!studio.shoot(*file, program.stageOf(id), {take->at(time), take->notesAt(time)}, index,
                          sequence && request.subtitles ? subtitleAt(*sequence, time) : ""))
            return false;
    }
    file->finish();
    return true;
}

/// The videos are all finished before any takes its place, and the timeline is written last.
bool renderCut(Renderer& renderer, const Program& program, Id id, const VideoRequest& request,
               const FrameCounter& progress) {
    const Shared<Sequence> sequence = find(program.project.sequences, id);
    if (!sequence)
        throw Error(fmt::format(R"("{}" is not a sequence, so it has no cut)", request.take), {}, request.path);
    refuseToExportOver(program, {}, request.path);
    const double fps = request.format.fps;
    const QFileInfo timeline(qs(request.path));
    const QDir media(QDir(qs(folderOf(request.path))).filePath(timeline.completeBaseName() + "_media"));
    const QTemporaryDir unfinished(timeline.absoluteDir().filePath(".rendering-XXXXXX"));
    if (!unfinished.isValid())
        throw Error("cannot be written: " + unfinished.errorString().toStdString(), {}, request.path);

    const std::vector<double> starts = sequence->starts();
    const auto handle = static_cast<std::size_t>(std::llround(request.handles * fps));
    std::map<std::size_t, ShotVideo> videos;
    std::size_t pictures = 0;
    for (std::size_t shot = 0; shot < sequence->shots.size(); ++shot) {
        if (const FrameSpan shown = framesBetween(starts[shot], starts[shot + 1], fps); shown.size() > 0) {
            videos[shot] = {media.filePath(qs(fmt::format("shot_{:03}.mp4", shot + 1))).toStdString(),
                            {shown.first - std::min(shown.first, handle), shown.end + handle}};
            pictures += videos[shot].frames.size();
        }
    }
    Studio studio(renderer, request, progress, pictures);
    for (const auto& [shot, video] : videos) {
        const ShotFootage footage(program, id, shot, request.handles + 1 / fps);
        const auto file =
            VideoFile::create(unfinished.filePath(qs(fileNameOf(video.path))).toStdString(), request.format);
        for (std::size_t index = video.frames.first; index < video.frames.end; ++index)
            if (!studio.shoot(*file, program.stageOf(id), footage.at(static_cast<double>(index) / fps), index, {}))
                return false;
        file->finish();
    }
    std::ignore = media.mkpath("."); // If this fails, so does the first move, which says why.
    for (const auto& [shot, video] : videos)
        moveFile(unfinished.filePath(qs(fileNameOf(video.path))).toStdString(), video.path);
    if (const std::string subtitles = printSrt(*sequence); !subtitles.empty())
        writeFile(media.filePath("subtitles.srt").toStdString(), subtitles);
    writeFile(request.path, printOtio(*sequence, fps, folderOf(request.path), videos));
    return true;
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
    return (suffixOf(request.path) == "otio" ? renderCut : renderTake)(renderer, program, id, request, progress);
}

} // namespace railwright
