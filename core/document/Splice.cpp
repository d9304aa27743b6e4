#include "core/document/Splice.h"

#include "core/document/Cast.h"
#include "core/document/FrameTimes.h"
#include "core/document/Libraries.h"
#include "core/document/Values.h"
#include "core/document/Walks.h"
#include "core/document/WorldClock.h"

namespace railwright {

namespace {

/// Says where a time goes, and whether what is there goes away.
struct TimeMap {
    std::function<double(double)> moved;
    std::function<bool(double)> drops;

    /// The same map for a clock whose 0 was at `oldZero`, and is now at `newZero`. Earlier times than `from` stay.
    [[nodiscard]] TimeMap within(double oldZero, double newZero, double from = 0) const {
        return {[=, outer = moved](double time) {
                    return time <= from ? time : std::max(outer(oldZero + time) - newZero, from);
                },
                [=, outer = drops](double time) { return time > from && outer(oldZero + time); }};
    }

    /// Moves a time, unless that would only change its rounding. Returns whether it has moved.
    bool apply(double& time) const {
        const double to = std::min(moved(time), latestTime);
        const bool differs = std::abs(to - time) > 1e-7;
        time = differs ? withoutNoise(to) : time;
        return differs;
    }

    template <class Part>
    void applyToEach(std::vector<Part>& parts) const {
        for (Part& part : parts)
            apply(part.time);
    }

    template <class Part>
    void applyOrDrop(std::vector<Part>& parts) const {
        std::erase_if(parts, [&](const Part& part) { return drops(part.time); });
        applyToEach(parts);
    }
};

/// Moves a rail's beats. One that would no longer come after the one before it is passed at any time.
Rail withBeatsMoved(Rail rail, const TimeMap& map) {
    bool moved = false;
    double free = -infinity;
    for (Point& point : rail.points) {
        if (!point.time)
            continue;
        double leaves = *point.time + point.hold;
        const bool arrivalMoved = map.apply(*point.time);
        if (const bool leavingMoved = map.apply(leaves); arrivalMoved || leavingMoved) {
            moved = true;
            point.hold = point.hold > 0 ? std::max(leaves - *point.time, 0.0) : 0;
        }
        if (moved && *point.time <= free + 1e-7)
            point.time.reset();
        else
            free = leaves;
    }
    if (moved && rail.duration) {
        map.apply(*rail.duration);
        if (*rail.duration <= std::max(free, 0.001) + 1e-7)
            rail.duration.reset();
    }
    return rail;
}

/// Changes the pace of a walk that has no beats, so that its arrival is carried along too.
Rail withArrivalMoved(const Rail& rail, const TimeMap& map) {
    // Nobody should have to sprint because a line has been cut.
    const double shortest = rail.duration.value_or(0) * 2 / 3;
    double arrival = rail.duration.value_or(0);
    return !rail.closed && map.apply(arrival) ? walkLasting(rail, std::max(arrival, shortest)) : rail;
}

/// Applies a map to everything in one sequence of an unstaged project.
class Splicer {
public:
    Splicer(Project project, Id sequence, TimeMap map)
        : m_project(std::move(project)), m_sequence(*find(m_project.sequences, sequence)), m_map(std::move(map)) {}

    [[nodiscard]] Project run(Kind row) && {
        const WorldClock before(m_sequence.timeScale);
        m_map.applyToEach(m_sequence.events);
        m_map.applyToEach(m_sequence.audio);
        m_map.applyToEach(m_sequence.timeScale);
        row == Kind::Cue ? moveCuts() : moveLines();
        moveCast(before, WorldClock(m_sequence.timeScale), row == Kind::Cue);
        moveWaivers();
        return store();
    }

    /// Applies the map to the clock of one shot's camera, and to nothing else.
    [[nodiscard]] Project runOnKeysOf(std::size_t shot) && {
        moveKeys(m_sequence.shots[shot], m_map);
        return store();
    }

private:
    [[nodiscard]] Project store() {
        update(m_project.sequences, m_sequence.id, [&](Sequence& sequence) { sequence = m_sequence; });
        return std::move(m_project);
    }

    /// Stores a changed thing, as a copy if the original is locked or has other uses. Returns the name to use from now
    /// on.
    template <class T>
    std::string keep(T changed, bool isShared) {
        if (!isShared && !changed.locked && referencesTo(m_project, T::kind, changed.name) <= 1) {
            update(listOf<T>(m_project), changed.id, [&](T& thing) { thing = changed; });
            return changed.name;
        }
        T copy = asOwn(changed);
        copy.locked = false;
        copy.name = freeName(m_project, T::kind, changed.name + " in " + m_sequence.name);
        if constexpr (T::kind == Kind::Camera)
            copy.like.clear();
        append(m_project, copy);
        return copy.name;
    }

    void moveBeats(std::string& name, const TimeMap& map, bool isShared, bool movesArrival = false) {
        const Shared<Rail> rail = find(m_project.rails, name);
        if (!rail)
            return;
        const Rail moved = withBeatsMoved(movesArrival ? withArrivalMoved(*rail, map) : *rail, map);
        if (moved.points != rail->points || moved.duration != rail->duration)
            name = keep(moved, isShared);
    }

    /// `clock` is the map of the camera's own clock.
    void moveKeys(Shot& shot, const TimeMap& clock) {
        const Shared<Camera> camera = find(m_project.cameras, shot.camera);
        if (!camera)
            return;
        Camera moved = *camera;
        clock.applyOrDrop(moved.keys);
        clock.applyToEach(moved.targets);
        clock.applyToEach(moved.framings);
        const bool isShared = camera->locked || referencesTo(m_project, Kind::Camera, camera->name) > 1;
        if (camera->ridesByTime())
            moveBeats(moved.rail, clock, isShared);
        if (!sameContent(moved, *camera))
            shot.camera = keep(moved, isShared);
    }

    void moveCuts() {
        const std::vector<double> starts = m_sequence.starts();
        const double shortest = 0.5 / m_project.settings->fps;
        std::vector<Shot> shots;
        double start = 0;
        for (std::size_t index = 0; index < m_sequence.shots.size(); ++index) {
            Shot shot = m_sequence.shots[index];
            const double duration = m_map.moved(starts[index + 1]) - start;
            if (std::abs(duration - shot.duration) > 1e-7) {
                if (duration < shortest)
                    continue;
                moveKeys(shot, m_map.within(starts[index] - shot.start, start - shot.start, shot.start));
                shot.duration = std::min(withoutNoise(duration), latestTime);
                shot.blend = std::min(shot.blend, duration);
            }
            start += shot.duration;
            shots.push_back(shot);
        }
        if (!shots.empty())
            m_sequence.shots = withOuterFadesOf(m_sequence.shots, shots);
    }

    /// A spoken line keeps its length, so its pause changes. A silent cue stretches instead.
    void moveLines() {
        const std::vector<double> before = m_sequence.cueStarts();
        std::vector<Cue> cues;
        std::vector<double> starts;
        for (std::size_t index = 0; index < m_sequence.cues.size(); ++index) {
            Cue cue = m_sequence.cues[index];
            const double start = cues.empty() && !cue.isSpoken() ? 0 : m_map.moved(before[index]);
            const double length = m_map.moved(before[index] + cue.length()) - start;
            if (length < 0.001 && (!cue.isSpoken() || m_map.drops(before[index])))
                continue;
            if (!cue.isSpoken() && std::abs(length - cue.length()) > 1e-7)
                cue.duration = std::min(length, latestTime);
            cues.push_back(cue);
            starts.push_back(start);
        }
        m_sequence.cues = cues;
        placeLines(m_sequence, starts);
    }

    void moveCast(const WorldClock& before, const WorldClock& after, bool movesArrivals) {
        const TimeMap world{[&](double time) {
                                const double screen = before.screenAt(time);
                                return screen < WorldClock::never ? after.worldAt(m_map.moved(screen)) : time;
                            },
                            [&](double time) { return m_map.drops(before.screenAt(time)); }};
        const std::vector<CastMember> original = withOwnCast(m_sequence, m_project).cast;
        std::vector<CastMember> cast = original;
        for (CastMember& member : cast) {
            for (SubjectClip& clip : member.clips)
                if (double end = clip.time + clip.duration.value_or(0); clip.loop && clip.duration && world.apply(end))
                    clip.duration = std::max(end - world.moved(clip.time), 0.001);
            world.applyOrDrop(member.clips);
            moveBeats(member.rail, world.within(0, 0), !m_sequence.ownsCast, movesArrivals);
            for (SubjectMove& move : member.moves) {
                const double was = move.time;
                world.apply(move.time);
                moveBeats(move.rail, world.within(was, move.time), !m_sequence.ownsCast, movesArrivals);
            }
        }
        if (cast != original) {
            m_sequence.cast = cast;
            m_sequence.ownsCast = true;
        }
    }

    void moveWaivers() {
        for (Shared<Waiver>& waiver : m_project.waivers) {
            if (waiver->take != m_sequence.name || waiver->isBorrowed())
                continue;
            Waiver moved = *waiver;
            const bool startMoved = moved.start > 0 && m_map.apply(moved.start);
            if (const bool endMoved = moved.end && m_map.apply(*moved.end); startMoved || endMoved)
                waiver = share(moved);
        }
    }

    Project m_project;
    Sequence m_sequence;
    TimeMap m_map;
};

} // namespace

Project spliced(Project project, Id sequence, Splice splice, Kind row) {
    const double start = splice.start;
    const double oldEnd = splice.oldEnd;
    const double newEnd = splice.newEnd;
    if (std::abs(newEnd - oldEnd) < 1e-7)
        return project;
    // What has been placed on the frame nearest to the start of a line belongs to that line.
    const double slack = 0.5 / project.settings->fps;
    const double follows = start < oldEnd ? std::max(oldEnd - slack, (start + oldEnd) / 2) : oldEnd - slack;
    bool isCrowded = false;
    double scale = 1;
    const TimeMap map{[&](double time) {
                          if (time >= follows)
                              return std::max(time + newEnd - oldEnd, std::min(time, start));
                          isCrowded = isCrowded || (time > start && time >= newEnd - slack);
                          return time <= start ? time
                                               : std::min(start + (time - start) * scale,
                                                          std::max(follows + newEnd - oldEnd, start));
                      },
                      [&](double time) { return splice.removes && time >= start - slack && time < follows; }};

    const Id scene = project.stagedFor;
    const Project stored = unstaged(std::move(project));
    Project result = Splicer(stored, sequence, map).run(row);
    if (isCrowded && newEnd < oldEnd) {
        scale = (newEnd - start) / (oldEnd - start);
        result = Splicer(stored, sequence, map).run(row);
    }
    return staged(std::move(result), scene);
}

Project withStartMoved(Project project, Ref shot, double seconds) {
    double shortfall = 0;
    update(project.sequences, shot.id, [&](Sequence& sequence) {
        double& start = sequence.shots[shot.index].start;
        shortfall = -(start + seconds);
        start = std::clamp(withoutNoise(start + seconds), 0.0, latestTime);
    });
    if (shortfall < 1e-7)
        return project;
    const Id scene = project.stagedFor;
    const TimeMap delay{[&](double time) { return time + shortfall; }, [](double) { return false; }};
    return staged(Splicer(unstaged(std::move(project)), shot.id, delay).runOnKeysOf(shot.index), scene);
}

void placeLines(Sequence& sequence, const std::vector<double>& starts) {
    std::vector<Cue>& cues = sequence.cues;
    for (std::size_t index = 0; index + 1 < cues.size(); ++index)
        if (const double slot = starts[index + 1] - starts[index]; std::abs(slot - cues[index].slot()) > 1e-7)
            cues[index].pause = withoutNoise(slot - cues[index].length());
    if (!cues.empty() && starts.front() >= 0.001)
        cues.insert(cues.begin(), {cues.front().subject, starts.front()});
}

} // namespace railwright
