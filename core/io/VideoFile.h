#pragma once

#include <memory>
#include <string>

class QImage;

namespace railwright {

struct VideoFormat {
    int width = 1920;
    int height = 1080;
    double fps = 30;
};

/// Frames on their way to an MP4 or to numbered PNGs. They gather in a hidden folder beside the final name, so
/// whatever is not finished leaves nothing behind. Everything here throws an Error that names the cause.
class VideoFile {
public:
    static constexpr int largestSide = 8192;

    /// "shot.mp4" goes through ffmpeg, which must be on the PATH. "shot.png" gives shot_00000.png and on.
    [[nodiscard]] static std::unique_ptr<VideoFile> create(const std::string& path, const VideoFormat& format);

    virtual ~VideoFile() = default;
    virtual void add(const QImage& frame) = 0;
    virtual void finish() = 0;
};

} // namespace railwright
