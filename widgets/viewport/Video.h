#pragma once

#include "core/bake/Program.h"
#include "core/io/video/VideoFile.h"
#include "widgets/viewport/Renderer.h"

#include <functional>

namespace railwright {

struct VideoRequest {
    static constexpr double longestHandles = 60;

    std::string take; ///< The name of a camera or a sequence.
    std::string path;
    VideoFormat format;
    bool timecode = false;
    Shading shading = Shading::Lit;
    bool subtitles = true;
    Range seconds{0, infinity}; ///< The part of the take to render.
    double handles = 1;         ///< For a cut, the seconds that each shot's video has to spare at each end.
};

/// A progress callback, which is told how many frames are done and how many there are in all. Returns false to cancel.
using FrameCounter = std::function<bool(std::size_t done, std::size_t all)>;

/// Renders a take to a video or to numbered pictures, which are the frames of an export at the same frame rate and
/// aspect. A name that ends in .otio gets a sequence's cut, with a folder beside it of the shots' videos and the
/// subtitles. Returns false if rendering was cancelled, and throws an Error if it fails. Neither case leaves a file.
bool renderVideo(Renderer& renderer, const Project& project, const LevelAssets& levels, const VideoRequest& request,
                 const FrameCounter& progress);

/// A frame's timecode as hours, minutes, seconds and frames, counted at the whole frame rate nearest to `fps`.
[[nodiscard]] QString timecodeOf(std::size_t frame, double fps);

} // namespace railwright
