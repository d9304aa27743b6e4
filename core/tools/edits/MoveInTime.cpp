#include "core/tools/edits/MoveInTime.h"

#include "core/document/Splice.h"
#include "core/document/Values.h"
#include "core/tools/edits/TimeEdits.h"

namespace railwright {

namespace {

/// The times at which a row's parts begin, with those that move.
struct SlidingRow {
    std::vector<double> times;
    std::set<std::size_t> moving;

    /// Narrows `room` so that each time stays `gap` from the neighbours that keep their places.
    void limit(Range& room, double gap) const {
        for (const std::size_t index : moving) {
            if (index == 0 || !moving.contains(index - 1))
                room.least = std::max(room.least, (index > 0 ? times[index - 1] + gap : 0) - times[index]);
            if (index + 1 < times.size() && !moving.contains(index + 1))
                room.most = std::min(room.most, times[index + 1] - gap - times[index]);
        }
    }

    [[nodiscard]] std::vector<double> movedBy(double seconds) const {
        std::vector<double> moved = times;
        for (const std::size_t index : moving)
            moved[index] += seconds;
        return moved;
    }
};

/// A selected shot moves the cuts at both its ends, except that the first always begins at 0.
SlidingRow cutsOf(const Sequence& sequence, const Selection& selection) {
    SlidingRow cuts{sequence.starts()};
    for (const Ref ref : selection)
        if (ref.kind == Kind::Shot && ref.id == sequence.id)
            cuts.moving.insert({ref.index, ref.index + 1});
    cuts.moving.erase(0);
    return cuts;
}

SlidingRow lineStartsOf(const Sequence& sequence, const Selection& selection) {
    SlidingRow lines{sequence.cueStarts()};
    lines.times.pop_back();
    for (const Ref ref : selection)
        if (ref.kind == Kind::Cue && ref.id == sequence.id)
            lines.moving.insert(ref.index);
    return lines;
}

/// A selected shot takes its footage along, and the one after it keeps its own in place.
Project withShotsSlid(Project project, Id sequence, const SlidingRow& cuts, const Selection& selection,
                      double seconds) {
    const std::vector<double> starts = cuts.movedBy(seconds);
    for (std::size_t index = 0; index + 1 < starts.size(); ++index) {
        if (cuts.moving.contains(index) == cuts.moving.contains(index + 1))
            continue;
        update(project.sequences, sequence, [&](Sequence& changed) {
            Shot& shot = changed.shots[index];
            shot.duration = withoutNoise(starts[index + 1] - starts[index]);
            shot.blend = std::min(shot.blend, shot.duration);
        });
        if (const Ref shot{Kind::Shot, sequence, index}; cuts.moving.contains(index) && !selection.contains(shot))
            project = withStartMoved(std::move(project), shot, seconds);
    }
    return project;
}

/// The selected parts that have a time of their own. A camera's keys go with its shot anyway, if shots are moving.
std::map<Ref, double> timesOf(const Program& program, const Selection& selection) {
    const bool movesShots = std::ranges::count(selection, Kind::Shot, &Ref::kind) > 0;
    std::map<Ref, double> times;
    for (const Ref ref : selection) {
        const Value value = valueOf(program.project, ref, "time");
        const Kind owner = ownerOf(ref).kind;
        if (const auto* time = std::get_if<double>(&value);
            time != nullptr && owner != Kind::Rail && (!movesShots || owner != Kind::Camera)) {
            const Shared<BuiltSubject> mover = ref.kind == Kind::Move ? findBuilt(program.subjects, ref.id) : nullptr;
            const double screen = owner == Kind::Subject ? program.clock.screenAt(*time) : *time;
            times[ref] = mover ? mover->spanOfMove(ref.index).least : screen;
        }
    }
    return times;
}

} // namespace

Edit moveInTime(const Program& program, const Selection& selection, double seconds) {
    Edit edit{"Move " + describe(selection), program.project};
    const auto inRow = std::ranges::find(selection, Kind::Sequence, [](Ref ref) { return ownerOf(ref).kind; });
    const Shared<Sequence> sequence =
        inRow != selection.end() ? find(program.project.sequences, inRow->id) : share(Sequence());
    const SlidingRow cuts = cutsOf(*sequence, selection);
    const SlidingRow lines = lineStartsOf(*sequence, selection);
    const std::map<Ref, double> times = timesOf(program, selection);

    Range room{-latestTime, latestTime};
    cuts.limit(room, 1 / program.project.settings->fps);
    lines.limit(room, 0);
    for (const auto& [ref, time] : times) {
        const bool staysInTake =
            ref.kind == Kind::Event && !sequence->shots.empty() && !cuts.moving.contains(sequence->shots.size());
        room = {std::max(room.least, -time),
                std::min(room.most, (staysInTake ? cuts.times.back() : latestTime) - time)};
    }
    const double by = onFrame(program.project, seconds, std::min(room.least, 0.0), std::max(room.most, 0.0));

    edit.project = withShotsSlid(std::move(edit.project), sequence->id, cuts, selection, by);
    std::size_t linesAdded = 0;
    update(edit.project.sequences, sequence->id, [&](Sequence& changed) {
        if (!lines.moving.empty())
            placeLines(changed, lines.movedBy(by));
        linesAdded = changed.cues.size() - sequence->cues.size();
    });
    // The time scale moves first, because the cast's times depend on it.
    for (const bool isCast : {false, true}) {
        const WorldClock clock(edit.project, edit.project.stagedFor);
        for (const auto& [ref, time] : times)
            if (isCast == (ownerOf(ref).kind == Kind::Subject) && by != 0)
                edit.project = setValue(std::move(edit.project), {ref}, "time",
                                        std::clamp(isCast ? clock.worldAt(time + by) : time + by, 0.0, latestTime))
                                   .project;
    }
    for (Ref ref : selection) {
        ref.index += ref.kind == Kind::Cue ? linesAdded : 0;
        edit.selection.insert(ref);
    }
    return edit;
}

} // namespace railwright
