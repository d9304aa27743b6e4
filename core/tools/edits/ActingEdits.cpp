#include "core/tools/edits/ActingEdits.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/document/Checksum.h"
#include "core/document/Edits.h"
#include "core/document/Walks.h"
#include "core/solve/walk/WalkRoute.h"
#include "core/tools/edits/TimeEdits.h"

#include <fmt/format.h>
#include <ranges>

namespace railwright {

namespace {

constexpr double secondsToTurn = 0.7;

/// A usual speed for a subject's height, or as near to that as its gait goes without looking hurried.
double paceOf(const BuiltSubject& subject, bool runs) {
    constexpr double mostHurry = 1.6;
    const double usual = subject.source->height * (runs ? 2.2 : 0.7);
    if (!subject.character)
        return usual;
    const Gaits& gaits = subject.character->gaits;
    const double natural = (runs ? gaits.run() : gaits.walk()).speed() * subject.source->model.scale;
    return natural > usual / 10 ? std::clamp(usual, natural, mostHurry * natural) : usual;
}

Rail timedWalk(Rail rail, double speed) {
    constexpr double secondsToGetGoing = 0.5;
    const double seconds = buildRail(share(rail)).tables.length / speed;
    rail.easeIn = rail.easeOut = secondsToGetGoing;
    rail.duration = tidy(std::max(seconds + secondsToGetGoing, 2.2 * secondsToGetGoing), 0.01);
    return rail;
}

/// Takes out some of a subject's moves, with any of their rails that `walkTo` laid and that nothing needs any more.
/// `goes` is asked about each move's index in the blocking.
Project withoutMoves(const Program& program, const BuiltSubject& subject,
                     const std::function<bool(std::size_t)>& goes) {
    Selection doomed;
    for (std::size_t move = 1; move < subject.blocking->moves.size(); ++move)
        if (goes(move))
            doomed.insert({Kind::Move, subject.source->id, subject.moveOrder[move - 1]});
    Project project = program.project;
    update(project.subjects, subject.source->id, [&](Subject& changed) {
        for (const Ref ref : doomed | std::views::reverse)
            changed.moves.erase(changed.moves.begin() + static_cast<std::ptrdiff_t>(ref.index));
    });
    // Other scenes may be about to keep the project's staging as it was, with its rails.
    if (!subject.source->ownStaging && !project.sequences.empty())
        return project;
    const Project stored = unstaged(project);
    for (const Ref ref : doomed)
        if (const Shared<Rail> rail = find(project.rails, subject.source->moves[ref.index].rail);
            rail && isAsSolved(*rail) && referencesTo(stored, Kind::Rail, rail->name) == 0)
            std::erase(project.rails, rail);
    return project;
}

/// Adds a walk that begins at a second of the world.
Program withWalk(const Program& program, Id subject, double time, Vec3 place, double speed) {
    const BuiltSubject& walker = *findBuilt(program.subjects, subject);
    Project project = program.project;
    Rail rail = timedWalk(findWalk(program, walker, program.clock.screenAt(time), place), speed);
    rail.name = freeName(project, Kind::Rail, walker.source->name + "'s walk");
    rail.checksum = checksumOf(rail);
    append(project, rail);
    update(project.subjects, subject, [&](Subject& changed) {
        // A turn that begins at the same time stays after the walk, and so waits for its end.
        const auto isLaterTurn = [&](const SubjectMove& move) { return move.onlyTurns() && move.time >= time; };
        changed.moves.insert(std::ranges::find_if(changed.moves, isLaterTurn),
                             {.time = time, .rail = rail.name, .turn = secondsToTurn});
    });
    return recompile(project, program);
}

/// The second of the world at which a subject has finished the walk that it is on at another, if any.
double freeFrom(const Blocking& blocking, double time) {
    const std::size_t move = blocking.moveAt(time);
    return blocking.rails[move] && !blocking.rails[move]->tables.closed ? std::max(time, blocking.endOf(move)) : time;
}

/// The speed between the eases of a rail that `timedWalk` has timed.
double steadySpeedOf(const BuiltRail& rail) {
    return rail.tables.length / (rail.tables.duration - rail.source->easeIn);
}

} // namespace

Shared<BuiltSubject> selectedActor(const Program& program, const Selection& selection) {
    if (selection.empty() || ownerOf(*selection.begin()) != ownerOf(*selection.rbegin()))
        return nullptr;
    const Shared<BuiltSubject> subject = findBuilt(program.subjects, selection.begin()->id);
    return subject && subject->source->isFree() && (!subject->source->locked || subject->source->isBorrowed())
               ? subject
               : nullptr;
}

Edit walkTo(const Program& program, Id subject, double time, Vec3 place, bool runs) {
    const BuiltSubject& actor = *findBuilt(program.subjects, subject);
    const Blocking& before = *actor.blocking;
    const double start = program.clock.worldAt(time);
    const auto isLaidAgain = [&](std::size_t move) {
        return before.moves[move].time > start + frameTolerance && before.rails[move] &&
               isAsSolved(*before.rails[move]->source);
    };
    const auto goes = [&](std::size_t move) {
        return isLaidAgain(move) ||
               (!before.moves[move].rail.empty() && std::abs(before.moves[move].time - start) <= frameTolerance);
    };
    Program walking =
        withWalk(recompile(withoutMoves(program, actor, goes), program), subject, start, place, paceOf(actor, runs));
    double last = start;
    for (std::size_t move = 1; move < before.moves.size(); ++move) {
        if (!isLaidAgain(move))
            continue;
        last = std::max(before.moves[move].time, freeFrom(*findBuilt(walking.subjects, subject)->blocking, last));
        walking = withWalk(walking, subject, last, before.rails[move]->source->points.back().position,
                           steadySpeedOf(*before.rails[move]));
    }
    return {runs ? "Run here" : "Walk here", walking.project, {{Kind::Subject, subject}}};
}

Edit startPath(const Program& program, const BuiltSubject& subject, double time, Vec3 place) {
    Edit edit = add(program.project,
                    Rail{{.name = subject.source->name + "'s path"}, {{tidy(subject.poseAt(time).position)}, {place}}});
    const Shared<Rail> rail = edit.project.rails.back();
    update(edit.project.subjects, subject.source->id, [&](Subject& changed) {
        if (time == 0 && changed.rail.empty())
            changed.rail = rail->name;
        else
            changed.moves.push_back({.time = program.clock.worldAt(time), .rail = rail->name, .turn = secondsToTurn});
    });
    edit.selection = {pointOf(rail->id, 1)};
    return edit;
}

Edit turnToFace(const Program& program, Id subject, Id other, double time) {
    const BuiltSubject& actor = *findBuilt(program.subjects, subject);
    const BuiltSubject& faced = *findBuilt(program.subjects, other);
    const Blocking& blocking = *actor.blocking;
    const double now = program.clock.worldAt(time);
    const auto isReplaced = [&, start = freeFrom(blocking, now)](std::size_t move) {
        return actor.source->moves[actor.moveOrder[move - 1]].onlyTurns() &&
               std::abs(blocking.moves[move].time - start) <= frameTolerance;
    };
    Edit edit{"Face " + faced.source->name, withoutMoves(program, actor, isReplaced), {{Kind::Subject, subject}}};
    update(edit.project.subjects, subject, [&](Subject& changed) {
        if (time > 0 || blocking.moveAt(now) > 0 || !changed.rail.empty())
            changed.moves.push_back({.time = now, .faces = faced.source->name, .turn = secondsToTurn});
        else
            changed.yaw = tidy(
                yawOf(unit(across(faced.poseAt(0).position - changed.position, worldUp), heading(changed.yaw))), 0.1);
    });
    return edit;
}

Edit retimeMove(const Program& program, Ref move, double time) {
    const BuiltSubject& subject = *findBuilt(program.subjects, move.id);
    const double start = program.clock.worldAt(subject.spanOfMove(move.index).least);
    const double seconds = onFrame(program.project, program.clock.worldAt(time) - start, 0.1);
    const Shared<Rail> rail = find(program.project.rails, subject.source->moves[move.index].rail);
    if (!rail)
        return setValue(program.project, {move}, "turn", seconds);
    Edit edit{"Retime walk", program.project, {move}};
    if (!rail->locked)
        update(edit.project.rails, rail->id, [&](Rail& changed) { changed = walkLasting(*rail, seconds); });
    return edit;
}

Edit faceNearest(const Program& program, const Selection& selection, double time) {
    List<BuiltSubject> actors;
    for (const auto& subject : program.subjects)
        if (std::ranges::count(selection, subject->source->id, &Ref::id) > 0)
            actors.push_back(subject);
    Edit edit{"Face", program.project, selection};
    for (const auto& actor : actors) {
        List<BuiltSubject> others = actors.size() > 1 ? actors : program.subjects;
        std::erase(others, actor);
        if (others.empty())
            throw Error(fmt::format(R"("{}" has nobody to face.)", actor->source->name));
        const Shared<BuiltSubject> nearest = std::ranges::min(others, {}, [&](const Shared<BuiltSubject>& other) {
            return distance(other->poseAt(time).position, actor->poseAt(time).position);
        });
        if (selectedActor(program, {refTo(*actor->source)}))
            edit = turnToFace(recompile(edit.project, program), actor->source->id, nearest->source->id, time);
    }
    edit.selection = selection;
    return edit;
}

} // namespace railwright
