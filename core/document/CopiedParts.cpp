#include "core/document/CopiedParts.h"

#include "core/document/Cast.h"
#include "core/document/Checksum.h"
#include "core/document/Edits.h"
#include "core/document/FrameTimes.h"
#include "core/document/Inheritance.h"
#include "core/document/Libraries.h"
#include "core/document/Ripple.h"
#include "core/document/Splice.h"
#include "core/document/WorldClock.h"

#include <map>
#include <ranges>
#include <utility>

namespace railwright {

namespace {

using Named = std::pair<Kind, std::string>;

template <class Part>
std::vector<Part> selectedParts(const std::vector<Part>& parts, Id owner, const Selection& selection) {
    std::vector<Part> selected;
    const auto end = selection.lower_bound({Part::kind, owner + 1});
    for (auto ref = selection.lower_bound({Part::kind, owner}); ref != end; ++ref)
        selected.push_back(parts[ref->index]);
    return selected;
}

/// Appends copies of parts that have a time, shifted so that the earliest is at `time`, and selects the copies.
template <class Part>
void insertAt(double time, std::vector<Part>& parts, const std::vector<Part>& source, Id owner, Selection& inserted) {
    double earliest = infinity;
    for (const Part& part : source)
        earliest = std::min(earliest, part.time);
    for (Part part : source) {
        part.time = std::clamp(time + (part.time - earliest), 0.0, fieldOf<Part>("time")->range.most);
        inserted.insert({Part::kind, owner, parts.size()});
        parts.push_back(std::move(part));
    }
}

/// The index after the last selected shot or line of a sequence, or else `count`.
std::size_t indexAfter(const Selection& selection, Kind row, Id sequence, std::size_t count) {
    for (const Ref ref : selection)
        count = ref.kind == row && ref.id == sequence ? ref.index + 1 : count;
    return count;
}

/// Puts lines into a gap that begins at a time, and returns the index of the first.
std::size_t layLinesAt(Sequence& sequence, const Sequence& source, double time) {
    std::vector<double> starts = sequence.cueStarts();
    starts.pop_back();
    const auto index = std::ranges::lower_bound(starts, time - frameTolerance) - starts.begin();
    const double latest = index < std::ssize(starts) ? starts[static_cast<std::size_t>(index)] : infinity;
    std::vector<double> added = source.cueStarts();
    added.pop_back();
    for (double& start : added)
        start = std::min(time + start, latest);
    starts.insert(starts.begin() + index, added.begin(), added.end());
    sequence.cues.insert(sequence.cues.begin() + index, source.cues.begin(), source.cues.end());
    placeLines(sequence, starts);
    return static_cast<std::size_t>(index) + sequence.cues.size() - starts.size();
}

/// Inserts the shots and lines of `source` after the selected ones, or else at the end, and returns references to the
/// copies. Lines that come with shots go under them.
Selection insertShotsAndLines(Project& project, Id id, const Sequence& source, const Selection& selection) {
    const Shared<Sequence> before = find(project.sequences, id);
    const std::size_t shot = indexAfter(selection, Kind::Shot, id, before->shots.size());
    std::size_t line = indexAfter(selection, Kind::Cue, id, before->cues.size());
    project = source.shots.empty() ? withInserted(project, id, line, source.cues)
                                   : withInserted(project, id, shot, source.shots);
    if (!source.shots.empty() && !source.cues.empty())
        update(project.sequences, id,
               [&](Sequence& sequence) { line = layLinesAt(sequence, source, before->starts()[shot]); });
    Selection inserted;
    for (std::size_t offset = 0; offset < source.shots.size(); ++offset)
        inserted.insert({Kind::Shot, id, shot + offset});
    for (std::size_t offset = 0; offset < source.cues.size(); ++offset)
        inserted.insert({Kind::Cue, id, line + offset});
    return inserted;
}

/// Inserts the parts of `source` into a sequence, and returns references to the inserted copies.
Selection insertInto(Project& project, const Sequence& source, const Selection& selection, Playhead playhead) {
    Selection inserted = insertShotsAndLines(project, playhead.take, source, selection);
    update(project.sequences, playhead.take, [&](Sequence& sequence) {
        insertAt(playhead.time, sequence.events, source.events, sequence.id, inserted);
        insertAt(playhead.time, sequence.audio, source.audio, sequence.id, inserted);
        insertAt(playhead.time, sequence.timeScale, source.timeScale, sequence.id, inserted);
        for (const Place& place : source.places) {
            inserted.insert({Kind::Place, sequence.id, sequence.places.size()});
            sequence.places.push_back(place);
        }
    });
    return inserted;
}

/// Pastes keys, aim targets, clips and moves at the playhead, and zones, transitions and starts as they are. They go
/// into the selected thing, or else into the one that they came from. Returns what was pasted, which is nothing if
/// there is no such thing.
Selection pasteIntoOwner(Project& project, const Selection& selection, const Project& copied, Playhead playhead) {
    Selection pasted;
    const auto into = [&]<class T>(List<T>& list, const T& source, const auto& insert) {
        Shared<T> owner = selection.empty() ? nullptr : find(list, selection.begin()->id);
        if (owner = owner ? owner : find(list, source.name); owner)
            update(list, owner->id, insert);
    };
    for (const auto& source : copied.cameras)
        into(project.cameras, *source, [&](Camera& camera) {
            insertAt(playhead.time - playhead.cameraStart, camera.keys, source->keys, camera.id, pasted);
            insertAt(playhead.time - playhead.cameraStart, camera.targets, source->targets, camera.id, pasted);
        });
    for (const auto& source : copied.subjects)
        into(project.subjects, *source, [&](Subject& subject) {
            const double time = WorldClock(project, playhead.take).worldAt(playhead.time);
            insertAt(time, subject.clips, source->clips, subject.id, pasted);
            insertAt(time, subject.moves, source->moves, subject.id, pasted);
        });
    for (const auto& source : copied.directors)
        into(project.directors, *source, [&](Director& director) {
            for (const Zone& zone : source->zones) {
                pasted.insert({Kind::Zone, director.id, director.zones.size()});
                director.zones.push_back(zone);
            }
            for (const Transition& transition : source->transitions) {
                pasted.insert({Kind::Transition, director.id, director.transitions.size()});
                director.transitions.push_back(transition);
            }
            for (const Start& start : source->starts) {
                pasted.insert({Kind::Start, director.id, director.starts.size()});
                director.starts.push_back(start);
            }
        });
    return pasted;
}

void noteReferences(const Project& project, std::set<Named>& names) {
    forEachThing(project, [&](auto thing) {
        mapReferences(thing,
                      [&](Kind kind, const std::string& name) { return names.emplace(kind, name).first->second; });
    });
}

/// Returns a thing as another project can hold it.
template <class T>
T portable(const T& thing) {
    if constexpr (T::kind == Kind::Subject)
        return asOwn(unstaged(thing));
    else
        return asOwn(thing);
}

/// Returns the things of `project` that `things` refer to, directly or indirectly, and that are not already in
/// `things`.
Project needsOf(const Project& things, const Project& project) {
    std::set<Named> wanted;
    noteReferences(things, wanted);
    Project needs;
    const auto gather = [&]<class T>(const List<T>& list) {
        listOf<T>(needs).clear();
        for (const auto& thing : list)
            if (wanted.contains({T::kind, thing->name}) && !find(listOf<T>(things), thing->name))
                listOf<T>(needs).push_back(share(portable(*thing)));
    };
    for (std::size_t known = 0; std::exchange(known, wanted.size()) != wanted.size(); noteReferences(needs, wanted)) {
        gather(project.cameras);
        gather(project.subjects);
        gather(project.rails);
    }
    return needs;
}

/// Returns what a copy of the selected sequences takes along, so that editing it leaves them as they are: the cameras
/// and rails that only they use, the rails that their casts walk, and their waivers.
Selection companionsOf(const Project& project, const Selection& selection) {
    Selection companions;
    for (const auto& [thing, sequence] : belongingsOf(project))
        if (selection.contains({Kind::Sequence, sequence}))
            companions.insert({find(project.cameras, thing) ? Kind::Camera : Kind::Rail, thing});
    // A walker and a camera that share a rail must go on sharing it.
    std::set<std::string> ridden;
    for (const auto& camera : project.cameras)
        if (!companions.contains(refTo(*camera)))
            ridden.insert({camera->rail, camera->guide});
    for (const auto& sequence : project.sequences) {
        if (!selection.contains(refTo(*sequence)))
            continue;
        for (const CastMember& member : withOwnCast(*sequence, project).cast)
            for (const std::string& name : member.railNames())
                if (const Shared<Rail> rail = find(project.rails, name); rail && !ridden.contains(name))
                    companions.insert(refTo(*rail));
        for (const auto& waiver : project.waivers)
            if (waiver->take == sequence->name)
                companions.insert(refTo(*waiver));
    }
    return companions;
}

/// Returns a thing under another name and with its references changed. A solver's signature stays good.
template <class T, class NewName>
T renamed(T thing, const std::string& name, const NewName& newName) {
    const T original = thing;
    thing.name = name;
    mapReferences(thing, newName);
    if constexpr (requires { thing.checksum; })
        thing = stillAsSolved(thing, original);
    return thing;
}

/// Returns things with each camera after the one that it is like, whose new name it must know.
template <class T>
List<T> basesFirst(List<T> things) {
    if constexpr (T::kind == Kind::Camera) {
        const auto depthOf = [all = things](Shared<Camera> camera) {
            std::size_t depth = 0;
            for (; camera && !camera->like.empty(); camera = find(all, camera->like))
                ++depth;
            return depth;
        };
        std::ranges::stable_sort(things, {}, std::cref(depthOf));
    }
    return things;
}

/// Adds copied things, and whatever they need that the project lacks.
class Paster {
public:
    /// `bringsCast` is whether a sequence is pasted, which needs only who its subjects are, and not their staging.
    Paster(Project& project, bool bringsCast) : m_project(project), m_bringsCast(bringsCast) {}

    /// Returns the name that a copied thing has in the project.
    std::string operator()(Kind kind, const std::string& name) const {
        const auto found = m_renamed.find({namesSharedBy(kind), name});
        return found == m_renamed.end() ? name : found->second;
    }

    /// Adds those of one kind, and returns the copies of `things`.
    template <class T>
    Selection add(const List<T>& needs, const List<T>& things) {
        for (const auto& thing : basesFirst(needs))
            if (!isThere(*thing))
                addOne(*thing);
        Selection added;
        for (const auto& thing : basesFirst(things))
            added.insert(addOne(*thing));
        return added;
    }

private:
    template <class T>
    [[nodiscard]] bool isThere(const T& thing) const {
        const Shared<T> there = find(listOf<T>(m_project), thing.name);
        if (!there)
            return false;
        T ours = portable(*there);
        const T theirs = renamed(thing, thing.name, *this);
        if constexpr (T::kind == Kind::Subject)
            ours.staging() = m_bringsCast ? theirs.staging() : ours.staging();
        return sameContent(ours, theirs);
    }

    template <class T>
    Ref addOne(const T& thing) {
        const std::string name = hasName(T::kind) ? freeName(m_project, T::kind, thing.name) : "";
        T copy = renamed(thing, name, *this);
        if (hasName(T::kind))
            m_renamed[{namesSharedBy(T::kind), thing.name}] = name;
        return append(m_project, std::move(copy));
    }

    Project& m_project;
    bool m_bringsCast;
    std::map<Named, std::string> m_renamed;
};

} // namespace

CopiedParts copy(const Project& project, const Selection& selection) {
    CopiedParts copied;
    Selection owners;
    for (const Ref ref : selection)
        if (ref != ownerOf(ref))
            owners.insert(ownerOf(ref));
    const Selection companions = companionsOf(project, selection);
    forEachThing(project, [&]<class T>(const T& thing) {
        if (selection.contains(refTo(thing)) || companions.contains(refTo(thing))) {
            if constexpr (T::kind == Kind::Sequence)
                append(copied.things, withOwnCast(asOwn(thing), project));
            else
                append(copied.things, asOwn(thing));
        } else if (owners.contains(refTo(thing))) {
            T holder = asOwn(thing);
            if constexpr (T::kind == Kind::Sequence)
                holder.ownsCast = false;
            std::size_t held = 0;
            forEachPartList(holder, [&](auto& parts) {
                parts = selectedParts(parts, thing.id, selection);
                held += parts.size();
            });
            copied.looseParts = held == selection.size();
            if (held > 0)
                append(copied.things, std::move(holder));
        }
    });
    copied.needs = needsOf(copied.things, project);
    return copied;
}

Edit paste(Project project, const Selection& selection, const CopiedParts& copied, Playhead playhead) {
    if (copied.looseParts && copied.things.rails.size() == 1 && currentRail(project, selection)) {
        Edit edit = continueRail(std::move(project), selection, copied.things.rails.front()->points);
        edit.name = "Paste " + describe(edit.selection);
        return edit;
    }
    if (const Selection parts =
            copied.looseParts ? pasteIntoOwner(project, selection, copied.things, playhead) : Selection();
        !parts.empty())
        return {"Paste " + describe(parts), std::move(project), parts};

    Paster paster(project, !copied.looseParts && !copied.things.sequences.empty());
    const bool intoSequence =
        copied.looseParts && copied.things.sequences.size() == 1 && find(project.sequences, playhead.take);
    Selection pasted;
    forEachList(copied.things, [&]<class T>(const List<T>& things) {
        pasted.merge(paster.add(listOf<T>(copied.needs), intoSequence ? List<T>() : things));
    });
    project = withInheritance(std::move(project));
    // What came along with a sequence is not selected, so that the sequence becomes the take that is watched.
    for (const Ref companion : companionsOf(project, pasted))
        pasted.erase(companion);
    if (intoSequence) {
        Sequence source = *copied.things.sequences.front();
        mapReferences(source, paster);
        pasted = insertInto(project, source, selection, playhead);
    }
    return {"Paste " + describe(pasted), std::move(project), pasted};
}

Edit duplicate(const Project& project, const Selection& selection) {
    Selection things = selection;
    std::erase_if(things, [](Ref ref) { return ref != ownerOf(ref); });
    Edit edit = paste(project, {}, copy(project, things));
    for (const auto& rail : selectedRails(project, selection)) {
        if (things.contains(refTo(*rail)) || rail->locked)
            continue;
        Edit inserted = insertPoints(edit.project, rail->id, selectedPoints(selection, rail->id).back() + 1,
                                     selectedParts(rail->points, rail->id, selection));
        edit.project = std::move(inserted.project);
        edit.selection.merge(inserted.selection);
    }
    for (const Ref ref : selection | std::views::reverse) {
        if (ref.kind == Kind::Point || ref.kind == Kind::Shot || ref.kind == Kind::Cue || ref == ownerOf(ref) ||
            infoOf(ref.kind).listKey.empty())
            continue;
        edit.project = withPartRepeated(std::move(edit.project), ref);
        edit.selection.insert(ref);
    }
    for (const auto& sequence : project.sequences)
        if (const Sequence rows{.shots = selectedParts(sequence->shots, sequence->id, selection),
                                .cues = selectedParts(sequence->cues, sequence->id, selection)};
            !rows.shots.empty() || !rows.cues.empty())
            edit.selection.merge(insertShotsAndLines(edit.project, sequence->id, rows, selection));
    edit.name = "Duplicate " + describe(edit.selection);
    return edit;
}

} // namespace railwright
