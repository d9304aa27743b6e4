#include "widgets/timeline/Tracks.h"

#include "core/bake/FieldHints.h"
#include "core/tools/edits/CastEdits.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"
#include "widgets/dialogs/SoundDialog.h"

#include "core/tools/edits/ComposingEdits.h"
#include <QApplication>
#include <QFileInfo>
#include <QMenu>

namespace railwright {

namespace {

TimelineTrack soundTrackOf(const Sequence& sequence, const Sounds& sounds) {
    TimelineTrack track{.name = "Sound",
                        .colour = QColor(0x3d, 0x8f, 0x74),
                        .height = 30,
                        .addHint = "Click: add a sound at the playhead",
                        .add = [folder = QFileInfo(qs(sequence.audio.back().path)).path()](Workspace& workspace) {
                            askToAddSound(QApplication::activeWindow(), workspace, folder);
                        }};
    for (const AudioClip& clip : sequence.audio) {
        const auto read = sounds.find(clip.path);
        const Shared<Sound> sound = read != sounds.end() ? read->second : nullptr;
        track.items.push_back({.part = {Kind::Audio, sequence.id, track.items.size()},
                               .label = QFileInfo(qs(clip.path)).fileName(),
                               .start = clip.time,
                               .end = clip.time + (sound ? sound->duration() : 0),
                               .sound = sound,
                               .gain = clip.gain});
    }
    return track;
}

void offerActions(Workspace& workspace, const Shared<BuiltSubject>& subject) {
    const EditorState& state = workspace.state();
    QMenu menu;
    for (const std::string& clip : namesInFiles(*state.program, refTo(*subject->source), "name"))
        menu.addAction(menuText(qs(clip)), [&, clip] {
            workspace.apply([&] { return addClip(state.project(), subject->source->id, clip, state.time); });
        });
    menu.addSeparator();
    if (subject->source->isFree())
        menu.addAction("Jump to a Mark",
                       [&] { workspace.apply([&] { return addMove(state.project(), *subject, state.time); }); });
    menu.exec(QCursor::pos());
}

TimelineTrack castTrackOf(const Shared<BuiltSubject>& subject) {
    const Subject& source = *subject->source;
    TimelineTrack track{.name = qs(source.name),
                        .colour = qc(subject->colour).darker(135),
                        .addHint = "Click: add a clip or a jump at the playhead",
                        .add = [subject](Workspace& workspace) { offerActions(workspace, subject); }};
    for (const runtime::PlayedClip& clip : subject->clips)
        track.items.push_back({{Kind::Clip, source.id, track.items.size()},
                               qs(clip.name),
                               clip.time,
                               clip.time + clip.duration,
                               clip.blend,
                               clip.blend,
                               "duration"});
    for (std::size_t index = 0; index < source.moves.size() && source.run.empty(); ++index) {
        const SubjectMove& move = source.moves[index];
        track.items.push_back(
            {{Kind::Move, source.id, index}, move.rail.empty() ? "Mark" : qs(move.rail), move.time, move.time});
    }
    return track;
}

/// Returns either the entries of a camera's aim track that turn it, or those that only pull its focus.
std::vector<TrackItem> targetItemsOf(const TimedCamera& timed, bool focusOnly) {
    const Camera& camera = *timed.camera->source;
    std::vector<TrackItem> items;
    for (std::size_t index = 0; index < camera.targets.size(); ++index) {
        const AimEntry& entry = camera.targets[index];
        const double start = timed.offset + entry.time;
        const QString label = !entry.subject.empty() ? qs(entry.subject) : (entry.target ? "Point" : "Path");
        if (entry.onlyFocuses() == focusOnly)
            items.push_back({{Kind::AimTarget, camera.id, index},
                             "To " + label,
                             start,
                             start + entry.blend,
                             entry.blend,
                             0,
                             "blend"});
    }
    return items;
}

TimelineTrack aimTrackOf(const TimedCamera& timed) {
    return {.name = "Aim",
            .colour = QColor(0x5a, 0x6f, 0xb0),
            .offset = timed.offset,
            .items = targetItemsOf(timed, false),
            .addHint = "Click: turn to another target at the playhead",
            .add = [camera = timed.camera->source, offset = timed.offset](Workspace& workspace) {
                workspace.apply([&] {
                    return addAimTarget(workspace.state().project(), *camera, workspace.state().time - offset);
                });
            }};
}

TimelineTrack focusTrackOf(const TimedCamera& timed) {
    return {.name = "Focus pulls",
            .colour = QColor(0x4f, 0x8f, 0xa0),
            .offset = timed.offset,
            .items = targetItemsOf(timed, true),
            .addHint = "Click: pick what is sharp by the playhead",
            .add = [](Workspace& workspace) { workspace.useTool(Tool::Focus); }};
}

void offerCues(Workspace& workspace) {
    const EditorState& state = workspace.state();
    QMenu menu;
    for (const auto& subject : state.project().subjects)
        menu.addAction(menuText(qs(subject->name)), [&, name = subject->name] {
            workspace.apply([&] { return addCue(state.project(), state.active, name, state.time); });
        });
    if (!menu.isEmpty())
        menu.exec(QCursor::pos());
}

TimelineTrack cueTrackOf(const Sequence& sequence) {
    TimelineTrack track{
        .name = "Cues", .colour = QColor(0x8a, 0x6a, 0xa8), .addHint = "Click: say who matters next", .add = offerCues};
    const std::vector<double> starts = sequence.cueStarts();
    for (std::size_t index = 0; index < sequence.cues.size(); ++index)
        track.items.push_back({.part = {Kind::Cue, sequence.id, index},
                               .label = qs(sequence.cues[index].subject),
                               .start = starts[index],
                               .end = starts[index + 1],
                               .endField = "duration",
                               .followsOn = true});
    return track;
}

TimelineTrack framingTrackOf(const TimedCamera& timed) {
    const Camera& camera = *timed.camera->source;
    TimelineTrack track{.name = "Framings",
                        .colour = QColor(0xb0, 0x8a, 0x3c),
                        .offset = timed.offset,
                        .addHint = "Click: keep the picture at the playhead as a framing",
                        .add = [timed](Workspace& workspace) {
                            const EditorState& state = workspace.state();
                            workspace.apply([&] {
                                return addFraming(*state.program, state.active, timed, state.time, state.selection);
                            });
                        }};
    for (const StatedFraming& framing : camera.framings) {
        QStringList names;
        for (const ScreenPlace& place : framing.places)
            names << qs(place.subject.empty() ? camera.subject : place.subject);
        track.items.push_back({{Kind::Framing, camera.id, track.items.size()},
                               names.join(", "),
                               timed.offset + framing.time,
                               timed.offset + framing.time});
    }
    return track;
}

} // namespace

std::vector<TimelineTrack> tracksOf(const LaneContext& context) {
    constexpr std::size_t mostSubjects = 4;
    std::vector<TimelineTrack> tracks;
    if (const Shared<Sequence> sequence = context.sequence(); sequence && !sequence->audio.empty())
        tracks.push_back(soundTrackOf(*sequence, context.state.sounds));

    if (const Shared<Sequence> sequence = context.sequence(); sequence && !sequence->cues.empty())
        tracks.push_back(cueTrackOf(*sequence));

    List<BuiltSubject> cast;
    std::ranges::copy_if(
        context.state.program->subjects, std::back_inserter(cast), [](const Shared<BuiltSubject>& subject) {
            return subject->source->hasModel() || !subject->source->moves.empty() || !subject->clips.empty();
        });
    if (cast.size() > mostSubjects) {
        std::ranges::stable_partition(cast, [&](const Shared<BuiltSubject>& subject) {
            return std::ranges::count(context.state.selection, subject->source->id, &Ref::id) > 0;
        });
        cast.resize(mostSubjects);
        std::ranges::sort(cast, {}, [](const Shared<BuiltSubject>& subject) { return subject->source->id; });
    }
    std::ranges::transform(cast, std::back_inserter(tracks), castTrackOf);

    if (context.camera.camera)
        for (const auto trackOf : {aimTrackOf, focusTrackOf, framingTrackOf})
            if (TimelineTrack track = trackOf(context.camera); !track.items.empty())
                tracks.push_back(std::move(track));
    return tracks;
}

} // namespace railwright
