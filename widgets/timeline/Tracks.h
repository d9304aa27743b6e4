#pragma once

#include "widgets/timeline/Lane.h"

namespace railwright {

/// Something on a track that starts at a time: a sound, a line, a key of the time scale, a clip, a move, an aim target
/// or a framing. Its times are the screen's.
struct TrackItem {
    Ref part;
    QString label;
    double start = 0;
    double end = 0;     ///< The same as `start` for an item that is only an instant.
    double blendIn = 0; ///< Seconds.
    double blendOut = 0;
    std::optional<QColor> colour; ///< In place of the track's.
    Shared<Sound> sound;
    AudioClip played; ///< How the sound is played.
};

/// One row of the timeline, for a sequence's lines, sounds or time scale, a subject's clips and moves, or a camera's
/// aim track or framings. Items that overlap get lanes of their own within it.
struct TimelineTrack {
    QString name;
    QColor colour;
    double laneHeight = 20;
    std::vector<TrackItem> items;
    bool wrapsLabels = false;              ///< If false, a label may run on past the end of its item.
    std::function<double(double)> levelAt; ///< If set, a curve from 0 to 1 that is drawn behind the items.
    QString addHint;
    std::function<void(Workspace&)> add;
};

/// The tracks that have something to show. Of a large cast, only a few subjects have one, with the selected ones first.
[[nodiscard]] std::vector<TimelineTrack> tracksOf(const LaneContext& context);

} // namespace railwright
