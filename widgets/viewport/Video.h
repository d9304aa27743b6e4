#pragma once

#include "core/bake/Program.h"
#include "core/io/VideoFile.h"
#include "widgets/viewport/Renderer.h"

#include <functional>

namespace railwright {

struct VideoOrder {
    std::string take; ///< The name of a camera or a sequence.
    std::string path;
    VideoFormat format;
    bool timecode = false;
};

/// Told how many frames are done, of how many. It returns whether to go on.
using FrameCounter = std::function<bool(std::size_t done, std::size_t all)>;

/// Picture i is frame i of an export at the same rate and aspect. Returns false if it was cancelled, and throws an
/// Error if it fails; neither leaves a file.
bool renderVideo(Renderer& renderer, const Project& project, const LevelModels& levels, const VideoOrder& order,
                 const FrameCounter& progress);

/// Hours, minutes, seconds and frames, counted at the nearest whole rate.
[[nodiscard]] QString timecodeOf(std::size_t frame, double fps);

} // namespace railwright
