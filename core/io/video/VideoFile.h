#pragma once

#include "core/io/audio/Soundtrack.h"
#include <memory>
#include <string>

class QImage;

namespace railwright {

struct VideoFormat {
    int width = 1920;
    int height = 1080;
    double fps = 30;
};

/// Returns the path at which numbered pictures of this name get their sound.
[[nodiscard]] std::string soundFileBeside(const std::string& pictures);

/// Writes frames to an MP4 or to numbered PNGs. The output is collected in a hidden folder beside the final path, so an
/// unfinished video leaves nothing behind. On failure, every function throws an Error that names the cause.
class VideoFile {
public:
    static constexpr int largestSide = 8192;

    /// Starts a video in the format that the path's extension chooses. "shot.mp4" is encoded by ffmpeg, which must be
    /// on the PATH. "shot.png" gives shot_00000.png, shot_00001.png and so on, and any sound as shot_sound.wav. The
    /// first `seconds` of the soundtrack are used.
    [[nodiscard]] static std::unique_ptr<VideoFile> create(const std::string& path, const VideoFormat& format,
                                                           const Soundtrack& soundtrack = {}, double seconds = 0);

    virtual ~VideoFile() = default;
    virtual void add(const QImage& frame) = 0;
    virtual void finish() = 0;
};

} // namespace railwright
