#pragma once

#include "widgets/timeline/Lane.h"

namespace railwright {

/// Something on a track that starts at a time: a sound, a cue, a clip, a move, an aim target or a framing. Its times
/// are the take's.
struct TrackItem {
    Ref part;
    QString label;
    double start = 0;
    double end = 0;    ///< The same as `start` for an item that is only an instant.
    double fadeIn = 0; ///< Seconds.
    double fadeOut = 0;
    std::string_view endField; ///< The field that dragging the end sets to the item's length, if any.
    Shared<Sound> sound;
    double gain = 1;
    bool followsOn = false; ///< Whether it starts when the item before it ends, so that only its length can change.
};

/// One row of the timeline, for a sequence's sounds or cues, a subject's clips and moves, or a camera's aim track or
/// framings.
struct TimelineTrack {
    QString name;
    QColor colour;
    double height = 20;
    double offset = 0; ///< The take's time at which the items' own times are 0.
    std::vector<TrackItem> items;
    QString addHint;
    std::function<void(Workspace&)> add;
};

/// The tracks that have something to show. Of a large cast, only a few subjects have one, with the selected ones first.
[[nodiscard]] std::vector<TimelineTrack> tracksOf(const LaneContext& context);

} // namespace railwright
