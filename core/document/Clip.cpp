#include "core/document/Clip.h"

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

/// Returns the shots and events where they now are.
Selection insertInto(Sequence& sequence, const Sequence& copied, const Selection& selection, double time) {
    std::size_t index = sequence.shots.size();
    for (const Ref ref : selection)
        index = ref.kind == Kind::Shot && ref.id == sequence.id ? ref.index + 1 : index;
    Selection inserted;
    for (const Shot& shot : copied.shots) {
        sequence.shots.insert(sequence.shots.begin() + static_cast<std::ptrdiff_t>(index), shot);
        inserted.insert({Kind::Shot, sequence.id, index++});
    }
    double earliest = infinity;
    for (const Event& event : copied.events)
        earliest = std::min(earliest, event.time);
    for (Event event : copied.events) {
        event.time = std::min(time + (event.time - earliest), fieldOf<Event>("time")->range.most);
        inserted.insert({Kind::Event, sequence.id, sequence.events.size()});
        sequence.events.push_back(std::move(event));
    }
    return inserted;
}

void noteReferences(const Project& project, std::set<Named>& names) {
    forEachThing(project, [&](auto thing) {
        mapReferences(thing,
                      [&](Kind kind, const std::string& name) { return names.emplace(kind, name).first->second; });
    });
}

/// What `things` refer to, directly or not, and do not hold themselves.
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

Clip copy(const Project& project, const Selection& selection) {
    Clip clip;
    Selection owners;
    for (const Ref ref : selection)
        if (ref != ownerOf(ref))
            owners.insert(ownerOf(ref));
    forEachThing(project, [&]<class T>(const T& thing) {
        if (selection.contains(refTo(thing))) {
            append(clip.things, thing);
        } else if (owners.contains(refTo(thing))) {
            T holder = thing;
            std::size_t held = 0;
            forEachPartList(holder, [&](auto& parts) {
                parts = selectedParts(parts, thing.id, selection);
                held += parts.size();
            });
            clip.looseParts = held == selection.size();
            if (held > 0)
                append(clip.things, std::move(holder));
        }
    });
    clip.needs = needsOf(clip.things, project);
    return clip;
}

Edit paste(Project project, const Selection& selection, const Clip& clip, Playhead playhead) {
    if (clip.looseParts && clip.things.rails.size() == 1 && currentRail(project, selection)) {
        Edit edit = continueRail(std::move(project), selection, clip.things.rails.front()->points);
        edit.name = "Paste " + describe(edit.selection);
        return edit;
    }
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
        clip.looseParts && clip.things.sequences.size() == 1 && find(project.sequences, playhead.take);
    Selection pasted;
    forEachList(clip.things, [&]<class T>(const List<T>& things) {
        for (const auto& thing : listOf<T>(clip.needs))
            bring(*thing, true);
        for (const auto& thing : things)
            if (!intoSequence)
                pasted.insert(bring(*thing, false));
    });
    if (intoSequence) {
        Sequence copied = *clip.things.sequences.front();
        mapReferences(copied, newName);
        update(project.sequences, playhead.take,
               [&](Sequence& sequence) { pasted = insertInto(sequence, copied, selection, playhead.time); });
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
        if (ref.kind != Kind::Shot && ref.kind != Kind::Event)
            continue;
        update(edit.project.sequences, ref.id, [&](Sequence& sequence) {
            forEachPartList(sequence, [&]<class Part>(std::vector<Part>& parts) {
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
