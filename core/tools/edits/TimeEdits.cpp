#include "core/tools/edits/TimeEdits.h"

#include "core/base/Error.h"
#include "core/document/Edits.h"
#include "core/document/Ripple.h"

namespace railwright {

namespace {

double frameOf(const Project& project) {
    return 1 / project.settings->fps;
}

Shared<BuiltRail> railOf(const Shared<BuiltCamera>& camera) {
    return camera ? camera->timingRail() : nullptr;
}

Shot nextShotOf(const Sequence& sequence, const Program& program, Id wanted) {
    constexpr double usualSeconds = 4;
    const auto uses = [&](const Shared<BuiltCamera>& one) {
        const auto owner = program.belongings.find(one->source->id);
        const bool isAnothers = owner != program.belongings.end() && owner->second != sequence.id;
        return std::pair(isAnothers, std::ranges::count(sequence.shots, one->source->name, &Shot::camera));
    };
    Shared<BuiltCamera> camera = findBuilt(program.cameras, wanted);
    if (!camera)
        camera = std::ranges::min(program.cameras, {}, uses);

    const Camera& source = *camera->source;
    if (source.duration)
        return {source.name, *source.duration};
    if (source.hasKeys() && camera->take && source.ridesByTime())
        return {source.name, onFrame(program.project, camera->take->duration(), camera->take->duration())};
    // A rail camera starts its move when its shot starts. Any other camera keeps time with a subject that has been
    // moving since the sequence began.
    const Shared<BuiltRail> rail = camera->timingRail();
    const bool ownClock = source.ridesByTime();
    const double left = (rail ? rail->tables.duration : 0) - (ownClock ? 0 : sequence.starts().back());
    const bool moves = !source.standsStill() && left >= (ownClock ? frameOf(program.project) : 1);
    return {source.name, moves ? onFrame(program.project, left, left) : usualSeconds};
}

/// Calls `change(shots, index, start)`, where `start` is when the shot begins.
template <class Change>
Edit changeShot(std::string name, Project project, Ref shot, const Change& change) {
    update(project.sequences, shot.id, [&](Sequence& sequence) {
        change(sequence.shots, shot.index, sequence.starts().at(shot.index));
        for (Shot& each : sequence.shots)
            each.blend = std::min(each.blend, each.duration);
    });
    return {std::move(name), std::move(project), {shot}};
}

/// When a subject sets off along a rail, or 0 if none does.
double setOffTimeOn(const Program& program, const Rail& rail) {
    double time = 0;
    for (const auto& subject : program.subjects)
        for (const runtime::Move& move : subject->blocking->moves)
            if (move.rail == rail.name)
                time = program.clock.screenAt(move.time);
    return time;
}

} // namespace

double onFrame(const Project& project, double seconds, double low, double high) {
    const double fps = project.settings->fps;
    return std::max(std::min(std::round(seconds * fps), std::floor(high * fps + 1e-6)), std::ceil(low * fps - 1e-6)) /
               fps +
           0.0;
}

TimedRail railOnTimeline(const Program& program, const Selection& selection, Id active, double time) {
    const Shared<Rail> current = currentRail(program.project, selection);
    TimedRail timed{current ? findBuilt(program.rails, current->id) : railOf(findBuilt(program.cameras, active))};
    if (const Shared<BuiltDirector> director = findBuilt(program.directors, active);
        director && director->subject && !current)
        timed.rail = director->subject->rail;
    if (current)
        timed.offset = setOffTimeOn(program, *current);
    if (const Shared<BuiltSequence> sequence = findBuilt(program.sequences, active)) {
        const std::vector<double> starts = sequence->source->starts();
        int best = -1;
        for (std::size_t index = 0; index < sequence->cameras.size(); ++index) {
            const Shared<BuiltCamera>& camera = sequence->cameras[index];
            const int rank = (selection.contains({Kind::Shot, active, index}) ? 2 : 0) +
                             (time >= starts[index] && time < starts[index + 1] ? 1 : 0);
            if (rank <= best || (current && (!railOf(camera) || railOf(camera)->source != current)))
                continue;
            best = rank;
            const bool ownClock = camera && camera->source->ridesByTime();
            timed = {railOf(camera), ownClock ? starts[index] - sequence->source->shots[index].start : 0};
        }
    }
    return timed.rail && timed.rail->hasShape() ? timed : TimedRail();
}

std::optional<double> nearestShotOf(const Project& project, Id sequence, Id camera, double time) {
    const Shared<Sequence> scene = find(project.sequences, sequence);
    const Shared<Camera> shown = find(project.cameras, camera);
    const std::vector<double> starts = scene ? scene->starts() : std::vector<double>();
    std::optional<double> nearest;
    for (std::size_t index = 0; shown && index + 1 < starts.size(); ++index) {
        const double clear = starts[index] + (index > 0 ? scene->shots[index].blend : 0);
        const double first = time >= clear && time < starts[index + 1] ? time : onFrame(project, clear, clear);
        if (scene->shots[index].camera == shown->name &&
            std::abs(first - time) < std::abs(nearest.value_or(infinity) - time))
            nearest = first;
    }
    return nearest;
}

Edit retimePoint(const Program& program, Ref point, double seconds) {
    const Shared<BuiltRail> built = findBuilt(program.rails, point.id);
    const Rail& rail = *built->source;
    Edit edit{"Retime point", program.project, {point}};
    if (rail.locked || rail.isGuide(point.index))
        return edit;
    const double frame = frameOf(edit.project);
    const std::size_t first = rail.guided() ? 1 : 0;
    const bool last = !rail.closed && point.index + 1 + first == rail.points.size();

    double earliest = 0;
    for (std::size_t index = first; index < point.index; ++index)
        earliest = rail.points[index].time.value_or(earliest) + rail.points[index].hold;
    double latest = last ? latestTime : built->tables.duration;
    for (std::size_t index = rail.points.size() - 1 - first; index > point.index; --index)
        latest = rail.points[index].time.value_or(latest - rail.points[index].hold);
    earliest += point.index > first ? frame : 0;
    latest -= rail.points[point.index].hold + frame;
    const double time = onFrame(edit.project, seconds, earliest, latest);
    if (time > latest + 1e-9)
        return edit;

    update(edit.project.rails, point.id, [&](Rail& changed) {
        changed.points[point.index].time = time;
        changed.duration = last ? std::nullopt : std::optional(built->tables.duration);
    });
    return edit;
}

Edit setKey(Project project, const BuiltRail& rail, std::size_t index, const Channel& channel, double value) {
    const Range range = fieldOf<Point>(channel.key)->range;
    const auto curveAt = [&](std::size_t at) { return valueAt(rail.tables.*channel.curve, rail.arrivals[at].time); };
    const Id id = rail.source->id;
    update(project.rails, id, [&](Rail& changed) {
        changed.points[index].*channel.value = std::clamp(roundedForFile(value), range.least, range.most);
        if (channel.turns == nullptr)
            return;
        // Give this key and the next key the whole turns that keep the curve where it is drawn.
        std::optional<double> before;
        for (std::size_t at = 0; at < changed.points.size(); ++at) {
            if (!(changed.points[at].*channel.value) || changed.isGuide(at))
                continue;
            const double drawn = at == index ? value : curveAt(at);
            if (before && at >= index)
                setUnwrapped(changed.points[at], channel, drawn, *before);
            if (at > index)
                break;
            before = drawn;
        }
    });
    return {"Set key", std::move(project), {pointOf(id, index)}};
}

Edit addSequence(const Program& program, Id camera) {
    if (program.cameras.empty())
        throw Error("A sequence is made of cameras' shots. Add a camera first.");
    Sequence sequence{{.name = "Sequence"}};
    sequence.shots = {nextShotOf(sequence, program, camera)};
    return add(program.project, sequence);
}

Edit addShot(const Program& program, Id sequence, Id camera) {
    if (program.cameras.empty())
        throw Error("A shot needs a camera. Add one first.");
    Edit edit{"Add shot", program.project};
    update(edit.project.sequences, sequence, [&](Sequence& changed) {
        edit.selection = {{Kind::Shot, sequence, changed.shots.size()}};
        changed.shots.push_back(nextShotOf(changed, program, camera));
    });
    return edit;
}

Edit insertShotBefore(const Program& program, Ref shot, Id camera) {
    const Shot inserted = nextShotOf(*find(program.project.sequences, shot.id), program, camera);
    return {"Insert shot", withInserted(program.project, shot.id, shot.index, std::vector{inserted}), {shot}};
}

Edit addEvent(Project project, Id sequence, double time) {
    const Event event{"Event " + std::to_string(find(project.sequences, sequence)->events.size() + 1),
                      onFrame(project, time)};
    return appendPart(std::move(project), &Project::sequences, sequence, &Sequence::events, event);
}

Edit addSlowMotion(Project project, Id sequence, Range span) {
    constexpr double slowRate = 0.25;
    const double ramp = std::min(0.5, (span.most - span.least) / 4);
    const WorldClock clock(project, sequence);
    const std::array<TimeKey, 4> keys{{{span.least, roundedForFile(clock.rateAt(span.least))},
                                       {onFrame(project, span.least + ramp), slowRate},
                                       {onFrame(project, span.most - ramp), slowRate},
                                       {span.most, roundedForFile(clock.rateAt(span.most))}}};
    Edit edit{"Add slow motion", std::move(project)};
    update(edit.project.sequences, sequence, [&](Sequence& changed) {
        std::erase_if(changed.timeScale, [&](TimeKey key) { return key.time >= span.least && key.time <= span.most; });
        const std::size_t first = changed.timeScale.size();
        changed.timeScale.insert(changed.timeScale.end(), keys.begin(), keys.end());
        edit.selection = {{Kind::TimeKey, sequence, first + 1}, {Kind::TimeKey, sequence, first + 2}};
    });
    return edit;
}

Edit addTimeKey(Project project, Id sequence, double time) {
    const TimeKey key{onFrame(project, time), roundedForFile(WorldClock(project, sequence).rateAt(time))};
    return appendPart(std::move(project), &Project::sequences, sequence, &Sequence::timeScale, key);
}

Edit addAudio(Project project, Id sequence, const std::string& path, double time) {
    if (!find(project.sequences, sequence))
        throw Error("A sound belongs to a sequence. Add one, or choose one above the camera view, first.");
    const AudioClip clip{path, onFrame(project, time)};
    return appendPart(std::move(project), &Project::sequences, sequence, &Sequence::audio, clip);
}

Edit moveShot(Project project, Ref shot, double time) {
    const std::vector<double> starts = find(project.sequences, shot.id)->starts();
    std::size_t place = 0;
    for (std::size_t index = 0; index + 1 < starts.size(); ++index)
        place += index != shot.index && (starts[index] + starts[index + 1]) / 2 < time ? 1 : 0;
    Edit edit =
        changeShot("Reorder shots", std::move(project), shot, [&](std::vector<Shot>& shots, std::size_t index, double) {
            const Shot moved = shots[index];
            shots.erase(shots.begin() + static_cast<std::ptrdiff_t>(index));
            shots.insert(shots.begin() + static_cast<std::ptrdiff_t>(place), moved);
        });
    edit.selection = {{Kind::Shot, shot.id, place}};
    return edit;
}

Edit setBlend(Project project, Ref shot, double time) {
    const Project before = project;
    return changeShot("Set blend", std::move(project), shot,
                      [&](std::vector<Shot>& shots, std::size_t index, double start) {
                          shots[index].blend = onFrame(before, time - start);
                      });
}

} // namespace railwright
