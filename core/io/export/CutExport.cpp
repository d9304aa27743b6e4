#include "core/io/export/CutExport.h"

#include "core/base/Error.h"
#include "core/io/Files.h"
#include "core/io/Json.h"
#include "core/io/audio/Sound.h"
#include "core/io/export/Subtitles.h"

#include <QDir>
#include <QUrl>

#include <fmt/format.h>

namespace railwright {

namespace {

/// Makes the objects of an OpenTimelineIO file, in the versions that its oldest readers know too.
class OtioObjects {
public:
    OtioObjects(double fps, std::string folder) : m_fps(fps), m_folder(std::move(folder)) {}

    [[nodiscard]] static Json named(std::string_view schema, const std::string& name, const Json& members) {
        Json object{{"OTIO_SCHEMA", schema}, {"name", name}, {"metadata", Json::object()}};
        object.update(members);
        return object;
    }

    /// Anything that stands on a track, and tracks themselves.
    [[nodiscard]] static Json item(std::string_view schema, const std::string& name, const Json& members) {
        Json object =
            named(schema, name, {{"source_range", nullptr}, {"effects", Json::array()}, {"markers", Json::array()}});
        object.update(members);
        return object;
    }

    [[nodiscard]] Json time(std::size_t frames) const {
        return {{"OTIO_SCHEMA", "RationalTime.1"}, {"rate", m_fps}, {"value", frames}};
    }

    [[nodiscard]] Json range(std::size_t first, std::size_t count) const {
        return {{"OTIO_SCHEMA", "TimeRange.1"}, {"start_time", time(first)}, {"duration", time(count)}};
    }

    [[nodiscard]] Json media(const std::string& path, std::size_t frames) const {
        const QString relative = QDir(QString::fromStdString(m_folder)).relativeFilePath(QString::fromStdString(path));
        const QByteArray url = QDir::isAbsolutePath(relative) ? QUrl::fromLocalFile(relative).toEncoded()
                                                              : QUrl::toPercentEncoding(relative, "/");
        return named("ExternalReference.1", fileNameOf(path),
                     {{"target_url", url.toStdString()}, {"available_range", range(0, frames)}});
    }

    [[nodiscard]] Json clip(const std::string& name, const Json& source, FrameSpan used, const Json& notes) const {
        return item("Clip.1", name,
                    {{"source_range", range(used.first, used.size())},
                     {"media_reference", source},
                     {"metadata", {{"railwright", notes}}}});
    }

    [[nodiscard]] std::size_t nearestFrame(double seconds) const {
        return static_cast<std::size_t>(std::llround(seconds * m_fps));
    }
    [[nodiscard]] double fps() const { return m_fps; }

private:
    double m_fps;
    std::string m_folder;
};

Json shotTrackOf(const OtioObjects& otio, const Sequence& sequence, const std::map<std::size_t, ShotVideo>& videos) {
    const std::vector<double> starts = sequence.starts();
    Json clips = Json::array();
    for (std::size_t index = 0; index < sequence.shots.size(); ++index) {
        const Shot& shot = sequence.shots[index];
        const FrameSpan shown = framesBetween(starts[index], starts[index + 1], otio.fps());
        const auto video = videos.find(index);
        const bool isRendered = video != videos.end();
        const std::size_t handle = isRendered ? shown.first - video->second.frames.first : 0;
        if (shown.size() > 0)
            clips.push_back(otio.clip(
                shot.camera,
                isRendered ? otio.media(video->second.path, video->second.frames.size())
                           : OtioObjects::named("MissingReference.1", shot.camera, {{"available_range", nullptr}}),
                {handle, handle + shown.size()},
                {{"note", shot.note},
                 {"blend", index > 0 ? shot.blend : 0},
                 {"fadeIn", shot.fadeIn},
                 {"fadeOut", shot.fadeOut}}));
    }
    const Json markers = arrayOf(sequence.events, [&](const Event& event) {
        return OtioObjects::named("Marker.2", event.name,
                                  {{"color", "GREEN"}, {"marked_range", otio.range(otio.nearestFrame(event.time), 0)}});
    });
    return OtioObjects::item("Track.1", "Shots", {{"kind", "Video"}, {"markers", markers}, {"children", clips}});
}

std::optional<double> lengthIfReadable(const std::string& path) {
    try {
        return lengthOfSound(path);
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Each sound goes on the first track that is free by then, and ends with the take at the latest.
std::vector<Json> soundTracksOf(const OtioObjects& otio, const Sequence& sequence) {
    const std::size_t takeEnd = framesBetween(0, sequence.starts().back(), otio.fps()).end;
    std::vector<AudioClip> sounds = sequence.sounds();
    std::ranges::stable_sort(sounds, {}, &AudioClip::time);
    std::vector<Json> tracks;
    std::vector<std::size_t> ends;
    for (const AudioClip& sound : sounds) {
        const double file = lengthIfReadable(sound.path).value_or(0);
        const std::size_t first = otio.nearestFrame(sound.time);
        const std::size_t end = std::min(otio.nearestFrame(sound.time + sound.lengthOf(file)), takeEnd);
        if (end <= first)
            continue;
        const auto track = static_cast<std::size_t>(
            std::ranges::find_if(ends, [&](std::size_t other) { return other <= first; }) - ends.begin());
        if (track == tracks.size()) {
            tracks.push_back(OtioObjects::item("Track.1", fmt::format("Sound {}", track + 1),
                                               {{"kind", "Audio"}, {"children", Json::array()}}));
            ends.push_back(0);
        }
        Json& clips = tracks[track]["children"];
        if (const std::size_t free = std::exchange(ends[track], end); free < first)
            clips.push_back(OtioObjects::item("Gap.1", "", {{"source_range", otio.range(0, first - free)}}));
        const FrameSpan used{otio.nearestFrame(sound.start), otio.nearestFrame(sound.start) + end - first};
        clips.push_back(otio.clip(fileNameOf(sound.path),
                                  otio.media(sound.path, std::max(framesBetween(0, file, otio.fps()).end, used.end)),
                                  used, {{"gain", sound.gain}, {"fadeIn", sound.fadeIn}, {"fadeOut", sound.fadeOut}}));
    }
    return tracks;
}

} // namespace

FrameSpan framesBetween(double from, double to, double fps) {
    const auto frameAt = [&](double time) {
        return static_cast<std::size_t>(std::max(LazyTake::frameCount(time, fps) - 1, 0.0));
    };
    return {frameAt(from), frameAt(std::max(to, from))};
}

std::string printOtio(const Sequence& sequence, double fps, const std::string& folder,
                      const std::map<std::size_t, ShotVideo>& videos) {
    const OtioObjects otio(fps, folder);
    std::vector<Json> tracks = soundTracksOf(otio, sequence);
    tracks.insert(tracks.begin(), shotTrackOf(otio, sequence, videos));
    return printJson(OtioObjects::named("Timeline.1", sequence.name,
                                        {{"global_start_time", otio.time(0)},
                                         {"tracks", OtioObjects::item("Stack.1", "tracks", {{"children", tracks}})}}));
}

bool isCutEnding(const std::string& path) {
    return suffixOf(path) == "otio" || suffixOf(path) == "srt";
}

void exportCut(const Sequence& sequence, double fps, const std::string& path) {
    const bool isSubtitles = suffixOf(path) == "srt";
    const std::string text = isSubtitles ? printSrt(sequence) : printOtio(sequence, fps, folderOf(path));
    if (isSubtitles ? text.empty() : sequence.shots.empty())
        throw Error(fmt::format("\"{}\" has no {}", sequence.name, isSubtitles ? "lines with text" : "shots"), {},
                    path);
    writeFile(path, text);
}

} // namespace railwright
