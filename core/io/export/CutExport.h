#pragma once

// A sequence's cut, as a video editor takes it.

#include "core/bake/Program.h"

namespace railwright {

/// The frames of a take from `first` up to `end`.
struct FrameSpan {
    std::size_t first = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - first; }
};

/// The frames between two seconds, which begin with the first frame at or past each.
[[nodiscard]] FrameSpan framesBetween(double from, double to, double fps);

/// The video of one shot, which has more frames than the cut uses.
struct ShotVideo {
    std::string path;
    FrameSpan frames;
};

/// Returns a sequence as an OpenTimelineIO timeline: a track of shots with the events as markers, and tracks of sounds.
/// `videos` are by the index of the shot, and one that has none refers to missing media. Paths are written relative to
/// `folder`. A sound that cannot be read is left out.
[[nodiscard]] std::string printOtio(const Sequence& sequence, double fps, const std::string& folder,
                                    const std::map<std::size_t, ShotVideo>& videos = {});

/// Whether a file's name asks for a sequence's cut or its subtitles.
[[nodiscard]] bool isCutEnding(const std::string& path);

/// Writes the timeline or the subtitles, as the name's ending says. Throws an Error if that would hold nothing.
void exportCut(const Sequence& sequence, double fps, const std::string& path);

} // namespace railwright
