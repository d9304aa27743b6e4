#include "widgets/timeline/Tracks.h"

#include "core/bake/FieldHints.h"
#include "core/tools/edits/ActingEdits.h"
#include "core/tools/edits/CastEdits.h"
#include "core/tools/edits/ComposingEdits.h"
#include "core/tools/edits/LineEdits.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"
#include "widgets/dialogs/SoundDialog.h"

#include <QApplication>
#include <QFileInfo>
#include <QMenu>

#include <ranges>

namespace railwright {

namespace {

Shared<Sound> soundAt(const EditorState& state, const std::string& path) {
    const auto read = state.sounds.find(path);
    return read != state.sounds.end() ? read->second : nullptr;
}

TimelineTrack soundTrackOf(const Sequence& sequence, const EditorState& state) {
    TimelineTrack track{.name = "Sound",
                        .colour = QColor(0x3d, 0x8f, 0x74),
                        .laneHeight = 30,
                        .addHint = "Click: add a sound at the playhead",
                        .add = [folder = QFileInfo(qs(sequence.audio.back().path)).path()](Workspace& workspace) {
                            askToAddSound(QApplication::activeWindow(), workspace, folder);
                        }};
    const Trimmer trimmer = state.trimmer();
    for (const AudioClip& clip : sequence.audio) {
        const Ref part{Kind::Audio, sequence.id, track.items.size()};
        track.items.push_back({.part = part,
                               .label = qs(fileNameOf(clip.path)),
                               .start = clip.time,
                               .end = trimmer.spanOf(part).most,
                               .sound = soundAt(state, clip.path),
                               .played = clip});
    }
    return track;
}

TimelineTrack timeScaleTrackOf(const Sequence& sequence) {
    const WorldClock clock(sequence.timeScale);
    const double fastest = std::max(std::ranges::max(sequence.timeScale, {}, &TimeKey::rate).rate, 1.0);
    TimelineTrack track{.name = "Time scale",
                        .colour = QColor(0xc0, 0x74, 0x50),
                        .laneHeight = 30,
                        .levelAt = [clock, fastest](double time) { return clock.rateAt(time) / fastest; },
                        .addHint = "Click: add a key at the playhead",
                        .add =
                            [](Workspace& workspace) {
                                const EditorState& state = workspace.state();
                                workspace.apply([&] { return addTimeKey(state.project(), state.active, state.time); });
                            }};
    for (const TimeKey& key : sequence.timeScale) {
        const bool changesRate = key.time == clock.keys().front().time || clock.rateAt(key.time - 0.001) != key.rate;
        track.items.push_back({{Kind::TimeKey, sequence.id, track.items.size()},
                               changesRate ? QString("%1×").arg(key.rate, 0, 'g', 3) : "",
                               key.time,
                               key.time});
    }
    return track;
}

void offerActions(Workspace& workspace, const Shared<BuiltSubject>& subject) {
    constexpr std::size_t mostToFace = 12;
    const EditorState& state = workspace.state();
    const Id id = subject->source->id;
    QMenu menu;
    const auto offer = [&](const QString& text, const std::function<Edit()>& edit) {
        menu.addAction(menuText(text), [&workspace, edit] { workspace.apply(edit); });
    };
    for (const std::string& clip : namesInFiles(*state.program, refTo(*subject->source), "name"))
        offer(qs(clip),
              [&, clip] { return addClip(state.project(), id, clip, state.program->clock.worldAt(state.time)); });
    menu.addSeparator();
    if (selectedActor(*state.program, {refTo(*subject->source)})) {
        menu.addAction("Walk Here", [&] {
            workspace.select({{Kind::Subject, id}});
            workspace.useTool(Tool::Walk);
        });
        for (const auto& other : state.program->subjects | std::views::take(mostToFace))
            if (other != subject)
                offer("Face " + qs(other->source->name),
                      [&, other] { return turnToFace(*state.program, id, other->source->id, state.time); });
        offer("Jump to a Mark", [&] { return addMove(state.project(), *subject, state.time); });
    }
    menu.exec(QCursor::pos());
}

TimelineTrack castTrackOf(const Shared<BuiltSubject>& subject) {
    const Subject& source = *subject->source;
    const WorldClock& clock = subject->clock;
    TimelineTrack track{.name = qs(source.name),
                        .colour = qc(subject->colour).darker(135),
                        .addHint = "Click: add a clip, a walk, a turn or a jump at the playhead",
                        .add = [subject](Workspace& workspace) { offerActions(workspace, subject); }};
    for (const runtime::PlayedClip& clip : subject->clips)
        track.items.push_back({{Kind::Clip, source.id, track.items.size()},
                               qs(clip.name) + (clip.speed != 1 ? QString(" %1×").arg(clip.speed, 0, 'g', 3) : ""),
                               clock.screenAt(clip.time),
                               clock.screenAt(clip.time + clip.duration),
                               clip.blend,
                               clip.blend});
    const Blocking& blocking = *subject->blocking;
    for (std::size_t index = 1; index < blocking.moves.size(); ++index) {
        const Ref part{Kind::Move, source.id, subject->moveOrder[index - 1]};
        const SubjectMove& move = source.moves[part.index];
        const Range span = subject->spanOfMove(part.index);
        const QString what = move.onlyTurns() ? "Face " + qs(move.faces) : (move.rail.empty() ? "Mark" : qs(move.rail));
        const bool jumpsToRail = !move.rail.empty() && blocking.jumps[index] > blocking.jumps[index - 1];
        track.items.push_back({.part = part,
                               .label = jumpsToRail ? "Jump to " + what : what,
                               .start = span.least,
                               .end = span.most,
                               .colour = track.colour.darker(150)});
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
            items.push_back(
                {{Kind::AimTarget, camera.id, index}, "To " + label, start, start + entry.blend, entry.blend});
    }
    return items;
}

TimelineTrack aimTrackOf(const TimedCamera& timed) {
    return {.name = "Aim",
            .colour = QColor(0x5a, 0x6f, 0xb0),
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

TimelineTrack lineTrackOf(const Sequence& sequence, const EditorState& state) {
    TimelineTrack track{.name = "Lines",
                        .colour = QColor(0x8a, 0x6a, 0xa8),
                        .laneHeight = 38,
                        .wrapsLabels = true,
                        .addHint = "Click: say who speaks next",
                        .add = offerCues};
    const std::vector<double> starts = sequence.cueStarts();
    for (std::size_t index = 0; index < sequence.cues.size(); ++index) {
        const Cue& line = sequence.cues[index];
        const Shared<BuiltSubject> speaker = findBuilt(state.program->subjects, line.subject);
        const std::string said = line.text.empty() ? fileNameOf(line.sound) : line.text;
        track.items.push_back(
            {.part = {Kind::Cue, sequence.id, index},
             .label = qs(line.subject) + (said.empty() ? "" : ": " + qs(said)),
             .start = starts[index],
             .end = starts[index] + line.length(),
             .colour = (speaker ? qc(speaker->colour) : theme::quiet).darker(line.isSpoken() ? 215 : 300),
             .sound = soundAt(state, line.sound)});
    }
    return track;
}

TimelineTrack framingTrackOf(const TimedCamera& timed) {
    const Camera& camera = *timed.camera->source;
    TimelineTrack track{.name = "Framings",
                        .colour = QColor(0xb0, 0x8a, 0x3c),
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
    if (const Shared<Sequence> sequence = context.sequence()) {
        if (!sequence->cues.empty())
            tracks.push_back(lineTrackOf(*sequence, context.state));
        if (!sequence->audio.empty())
            tracks.push_back(soundTrackOf(*sequence, context.state));
        if (!sequence->timeScale.empty())
            tracks.push_back(timeScaleTrackOf(*sequence));
    }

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
