#include "core/document/Clip.h"

#include "core/document/Edits.h"

#include <map>
#include <ranges>

namespace railwright {

namespace {

using Named = std::pair<Kind, std::string>;

std::vector<Point> pickedPoints(const Rail& rail, const Selection& selection) {
    std::vector<Point> points;
    for (const std::size_t index : selectedPoints(selection, rail.id))
        points.push_back(rail.points[index]);
    return points;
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
    forEachThing(project, [&]<class T>(const T& thing) {
        if (selection.contains(refTo(thing))) {
            append(clip.things, thing);
        } else if constexpr (T::kind == Kind::Rail) {
            if (std::vector<Point> points = pickedPoints(thing, selection); !points.empty()) {
                clip.loosePoints = points.size() == selection.size();
                Rail part = thing;
                part.points = std::move(points);
                append(clip.things, std::move(part));
            }
        }
    });
    clip.needs = needsOf(clip.things, project);
    return clip;
}

Edit paste(Project project, const Selection& selection, const Clip& clip) {
    if (clip.loosePoints && clip.things.rails.size() == 1 && currentRail(project, selection)) {
        Edit edit = continueRail(std::move(project), selection, clip.things.rails.front()->points);
        edit.name = "Paste " + describe(edit.selection);
        return edit;
    }
    std::map<Named, std::string> renamed;
    const auto bring = [&]<class T>(T thing, bool unlessThere) {
        mapReferences(thing, [&](Kind kind, const std::string& name) {
            const auto found = renamed.find({kind, name});
            return found == renamed.end() ? name : found->second;
        });
        const Shared<T> there = find(listOf<T>(project), thing.name);
        if (unlessThere && there && sameContent(*there, thing))
            return refTo(*there);
        const Named was{T::kind, thing.name};
        project = add(std::move(project), std::move(thing)).project;
        renamed[was] = listOf<T>(project).back()->name;
        return refTo(*listOf<T>(project).back());
    };
    Selection pasted;
    forEachList(clip.things, [&]<class T>(const List<T>& things) {
        for (const auto& thing : listOf<T>(clip.needs))
            bring(*thing, true);
        for (const auto& thing : things)
            pasted.insert(bring(*thing, false));
    });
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
                                     pickedPoints(*rail, selection));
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
