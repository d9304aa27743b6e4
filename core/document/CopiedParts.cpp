#include "core/document/CopiedParts.h"

#include "core/document/Edits.h"

#include <map>
#include <ranges>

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

/// Inserts the shots, events and sounds of `source` into `sequence`, and returns references to the inserted copies.
Selection insertInto(Sequence& sequence, const Sequence& source, const Selection& selection, double time) {
    std::size_t index = sequence.shots.size();
    for (const Ref ref : selection)
        index = ref.kind == Kind::Shot && ref.id == sequence.id ? ref.index + 1 : index;
    Selection inserted;
    for (const Shot& shot : source.shots) {
        sequence.shots.insert(sequence.shots.begin() + static_cast<std::ptrdiff_t>(index), shot);
        inserted.insert({Kind::Shot, sequence.id, index++});
    }
    insertAt(time, sequence.events, source.events, sequence.id, inserted);
    insertAt(time, sequence.audio, source.audio, sequence.id, inserted);
    return inserted;
}

/// Pastes keys, aim targets, clips and moves at the playhead, and zones and transitions as they are. They go into the
/// selected thing, or else into the one that they came from. Returns what was pasted, which is nothing if there is no
/// such thing.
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
            insertAt(playhead.time, subject.clips, source->clips, subject.id, pasted);
            insertAt(playhead.time, subject.moves, source->moves, subject.id, pasted);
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
        });
    return pasted;
}

void noteReferences(const Project& project, std::set<Named>& names) {
    forEachThing(project, [&](auto thing) {
        mapReferences(thing,
                      [&](Kind kind, const std::string& name) { return names.emplace(kind, name).first->second; });
    });
}

/// Returns the things of `project` that `things` refer to, directly or indirectly, and that are not already in
/// `things`.
Project needsOf(const Project& things, const Project& project) {
    std::set<Named> wanted;
    noteReferences(things, wanted);
    Project needs;
    const auto gather = [&]<class T>(const List<T>& list) {
        for (const auto& thing : list)
            if (wanted.contains({T::kind, thing->name}) && !find(listOf<T>(things), thing->name))
                listOf<T>(needs).push_back(thing);
    };
    gather(project.cameras);
    noteReferences(needs, wanted);
    gather(project.subjects);
    noteReferences(needs, wanted);
    gather(project.rails);
    return needs;
}

} // namespace

CopiedParts copy(const Project& project, const Selection& selection) {
    CopiedParts copied;
    Selection owners;
    for (const Ref ref : selection)
        if (ref != ownerOf(ref))
            owners.insert(ownerOf(ref));
    forEachThing(project, [&]<class T>(const T& thing) {
        if (selection.contains(refTo(thing))) {
            append(copied.things, thing);
        } else if (owners.contains(refTo(thing))) {
            T holder = thing;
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

    std::map<Named, std::string> renamed;
    const auto newName = [&](Kind kind, const std::string& name) {
        const auto found = renamed.find({kind, name});
        return found == renamed.end() ? name : found->second;
    };
    const auto bring = [&]<class T>(T thing, bool unlessThere) {
        mapReferences(thing, newName);
        const Shared<T> there = find(listOf<T>(project), thing.name);
        if (unlessThere && there && sameContent(*there, thing))
            return refTo(*there);
        const Named was{T::kind, thing.name};
        project = add(std::move(project), std::move(thing)).project;
        renamed[was] = listOf<T>(project).back()->name;
        return refTo(*listOf<T>(project).back());
    };
    const bool intoSequence =
        copied.looseParts && copied.things.sequences.size() == 1 && find(project.sequences, playhead.take);
    Selection pasted;
    forEachList(copied.things, [&]<class T>(const List<T>& things) {
        for (const auto& thing : listOf<T>(copied.needs))
            bring(*thing, true);
        for (const auto& thing : things)
            if (!intoSequence)
                pasted.insert(bring(*thing, false));
    });
    if (intoSequence) {
        Sequence source = *copied.things.sequences.front();
        mapReferences(source, newName);
        update(project.sequences, playhead.take,
               [&](Sequence& sequence) { pasted = insertInto(sequence, source, selection, playhead.time); });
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
        if (ref.kind == Kind::Point || ref == ownerOf(ref) || infoOf(ref.kind).listKey.empty())
            continue;
        updateEach(edit.project, {ownerOf(ref)}, [&](auto& thing) {
            forEachPartList(thing, [&]<class Part>(std::vector<Part>& parts) {
                if (ref.kind == Part::kind)
                    parts.insert(parts.begin() + static_cast<std::ptrdiff_t>(ref.index), Part(parts[ref.index]));
            });
        });
        edit.selection.insert(ref);
    }
    edit.name = "Duplicate " + describe(edit.selection);
    return edit;
}

} // namespace railwright
