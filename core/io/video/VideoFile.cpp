#include "core/io/video/VideoFile.h"

#include "core/base/Error.h"
#include "core/io/Files.h"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <fmt/format.h>

#include <QFile>
#include <sndfile.h>

namespace railwright {

namespace {

constexpr const char* outOfMemory = "there is not enough memory for a picture of this size";

/// The hidden folder that holds unfinished output. The folder is deleted when this object is destroyed.
class StagingFolder {
public:
    explicit StagingFolder(const std::string& path)
        : m_final(QString::fromStdString(path)), m_folder(m_final.absoluteDir().filePath(".rendering-XXXXXX")) {
        if (!m_folder.isValid())
            throw failure(m_folder.errorString());
    }

    [[nodiscard]] const QFileInfo& final() const { return m_final; }
    [[nodiscard]] QString pathOf(const QString& name) const { return m_folder.filePath(name); }

    [[nodiscard]] Error failure(const QString& cause) const {
        return Error("cannot be written: " + cause.toStdString(), {}, m_final.filePath().toStdString());
    }

    void moveIntoPlace(const QString& name, const QString& finalName) const {
        moveFile(pathOf(name).toStdString(), m_final.absoluteDir().filePath(finalName).toStdString());
    }

private:
    QFileInfo m_final;
    QTemporaryDir m_folder;
};

constexpr const char* soundName = "sound.wav";

void writeSound(const StagingFolder& staging, const Soundtrack& soundtrack, double seconds) {
    QFile bytes(staging.pathOf(soundName));
    if (!bytes.open(QIODevice::WriteOnly))
        throw staging.failure(bytes.errorString());
    SF_INFO format{.samplerate = Soundtrack::rate, .channels = 2, .format = SF_FORMAT_RF64 | SF_FORMAT_PCM_16};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sf_open_fd(bytes.handle(), SFM_WRITE, &format, SF_FALSE),
                                                           sf_close);
    sf_command(file.get(), SFC_RF64_AUTO_DOWNGRADE, nullptr, SF_TRUE); // It is a plain WAV unless it is over 4 GB.
    const std::int64_t all = std::llround(seconds * Soundtrack::rate);
    for (std::int64_t first = 0; first < all; first += Soundtrack::rate) {
        const std::int64_t count = std::min<std::int64_t>(all - first, Soundtrack::rate);
        if (sf_writef_short(file.get(), soundtrack.mix(first, static_cast<std::size_t>(count)).front().data(), count) !=
            count)
            throw staging.failure(sf_strerror(file.get()));
    }
}

class PngFiles : public VideoFile {
public:
    PngFiles(const std::string& path, const Soundtrack& soundtrack, double seconds)
        : m_staging(path), m_hasSound(!soundtrack.empty()) {
        if (m_hasSound)
            writeSound(m_staging, soundtrack, seconds);
    }

    void add(const QImage& frame) override {
        QBuffer bytes;
        if (!frame.convertToFormat(QImage::Format_RGB32).save(&bytes, "PNG", 80))
            throw m_staging.failure(outOfMemory);
        try {
            writeFile(m_staging.pathOf(nameOf(m_count++)).toStdString(), bytes.data().toStdString());
        } catch (const Error& error) {
            throw error.in(m_staging.final().filePath().toStdString());
        }
    }

    void finish() override {
        for (int index = 0; index < m_count; ++index)
            m_staging.moveIntoPlace(nameOf(index), nameOf(index));
        // The end of a longer render of the same name would be taken for a part of this one.
        for (int index = m_count; m_staging.final().dir().remove(nameOf(index));)
            ++index;
        if (m_hasSound)
            m_staging.moveIntoPlace(
                soundName,
                QFileInfo(QString::fromStdString(soundFileBeside(m_staging.final().filePath().toStdString())))
                    .fileName());
    }

private:
    [[nodiscard]] QString nameOf(int index) const {
        return m_staging.final().completeBaseName() + QString("_%1.png").arg(index, 5, 10, QChar('0'));
    }

    StagingFolder m_staging;
    bool m_hasSound;
    int m_count = 0;
};

class Mp4File : public VideoFile {
public:
    Mp4File(const std::string& path, const VideoFormat& format, const Soundtrack& soundtrack, double seconds)
        : m_staging(path) {
        const QString program = QStandardPaths::findExecutable("ffmpeg");
        if (program.isEmpty())
            throw Error("an MP4 needs ffmpeg, which is not on the PATH. Install it, or render to .png", {}, path);
        if (format.width % 2 != 0 || format.height % 2 != 0)
            throw Error("an MP4's width and height must be even. Change the size, or render to .png", {}, path);
        if (!soundtrack.empty())
            writeSound(m_staging, soundtrack, seconds);
        // ffmpeg runs in the hidden folder, so that none of its arguments is a name that the user chose.
        m_ffmpeg.setWorkingDirectory(m_staging.pathOf("."));
        m_ffmpeg.start(program,
                       QProcess::splitCommand(QString::fromStdString(fmt::format(
                           "-v error -xerror -f rawvideo -pix_fmt rgb0 -s {}x{} -framerate {} -i - {} -vf "
                           "scale=out_color_matrix=bt709 -colorspace bt709 "
                           "-c:v libx264 -preset fast -crf 18 -pix_fmt yuv420p -movflags +faststart {}",
                           format.width, format.height, fractionFor(format.fps).value_or(fmt::format("{}", format.fps)),
                           soundtrack.empty() ? "" : fmt::format(" -i {} -c:a aac -b:a 192k", soundName), name))));
        if (!m_ffmpeg.waitForStarted())
            throw m_staging.failure("ffmpeg did not start: " + m_ffmpeg.errorString());
    }

    ~Mp4File() override {
        m_ffmpeg.kill();
        m_ffmpeg.waitForFinished();
    }

    void add(const QImage& frame) override {
        const QImage pixels = frame.convertToFormat(QImage::Format_RGBX8888);
        if (pixels.isNull())
            throw m_staging.failure(outOfMemory);
        if (m_ffmpeg.state() != QProcess::Running)
            throw failure();
        m_ffmpeg.write(reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes());
        while (m_ffmpeg.bytesToWrite() > 0)
            if (!m_ffmpeg.waitForBytesWritten(-1))
                throw failure();
    }

    void finish() override {
        m_ffmpeg.closeWriteChannel();
        m_ffmpeg.waitForFinished(-1);
        m_ffmpeg.setReadChannel(QProcess::StandardError);
        // ffmpeg can fail to write the end of the file, print an error, and still exit with 0.
        if (m_ffmpeg.exitStatus() != QProcess::NormalExit || m_ffmpeg.exitCode() != 0 || m_ffmpeg.bytesAvailable() > 0)
            throw failure();
        m_staging.moveIntoPlace(name, m_staging.final().fileName());
    }

private:
    static constexpr const char* name = "video.mp4";

    [[nodiscard]] Error failure() {
        m_ffmpeg.waitForFinished();
        const QString said = QString::fromUtf8(m_ffmpeg.readAllStandardError()).section('\n', 0, 0);
        return m_staging.failure(said.isEmpty() ? "ffmpeg stopped early" : "ffmpeg says: " + said);
    }

    StagingFolder m_staging;
    QProcess m_ffmpeg;
};

} // namespace

std::string soundFileBeside(const std::string& pictures) {
    const QFileInfo file(QString::fromStdString(pictures));
    return file.dir().filePath(file.completeBaseName() + "_sound.wav").toStdString();
}

std::unique_ptr<VideoFile> VideoFile::create(const std::string& path, const VideoFormat& format,
                                             const Soundtrack& soundtrack, double seconds) {
    if (std::min(format.width, format.height) < 2 || std::max(format.width, format.height) > largestSide)
        throw Error(fmt::format("a picture's sides must be from 2 to {} pixels", largestSide), {}, path);
    requireReplaceable(path);
    const QString suffix = QFileInfo(QString::fromStdString(path)).suffix().toLower();
    if (suffix == "png")
        return std::make_unique<PngFiles>(path, soundtrack, seconds);
    if (suffix == "mp4")
        return std::make_unique<Mp4File>(path, format, soundtrack, seconds);
    throw Error("the name must end in .mp4, or in .png for numbered pictures", {}, path);
}

} // namespace railwright
