#include "core/document/Access.h"

#include <fmt/format.h>

namespace railwright {

const Thing* thingAt(const Project& project, Ref ref) {
    const Thing* found = nullptr;
    inspect(project, ownerOf(ref), [&]<class T>(const T& thing) {
        if constexpr (std::is_base_of_v<Thing, T>)
            found = &thing;
    });
    return found;
}

const Zone* zoneAt(const Project& project, Ref ref) {
    const Zone* found = nullptr;
    inspect(project, ref, [&]<class T>(const T& part) {
        if constexpr (T::kind == Kind::Zone)
            found = &part;
    });
    return found;
}

bool exists(const Project& project, Ref ref) {
    if (const Zone* zone = ref.kind == Kind::Corner ? zoneAt(project, ref) : nullptr)
        return ref.corner < zone->shape().size();
    bool found = false;
    inspect(project, ref, [&](const auto&) { found = true; });
    return found;
}

const Place* placeAt(const Project& project, Ref ref) {
    const Shared<Sequence> sequence = ref.kind == Kind::Place ? find(project.sequences, ref.id) : nullptr;
    return sequence && ref.index < sequence->places.size() ? &sequence->places[ref.index] : nullptr;
}

std::string displayName(const Project& project, Ref ref) {
    const Thing* thing = thingAt(project, ref);
    if (thing == nullptr)
        return "Project";
    if (const Shared<Level> level = find(project.levels, ref.id))
        return fileNameOf(level->path);
    if (const Shared<Library> library = find(project.libraries, ref.id))
        return fileNameOf(library->path);
    if (const Shared<Waiver> waiver = find(project.waivers, ref.id))
        return fmt::format("{}, {} waived", waiver->take, nameOf(waiver->rule).key);
    if (const Zone* zone = zoneAt(project, ref))
        return zone->name;
    if (const Place* place = placeAt(project, ref))
        return place->name.empty() ? fmt::format("Place {}", ref.index + 1) : place->name;
    if (ref.kind == Kind::Transition && exists(project, ref)) {
        const Transition& transition = find(project.directors, ref.id)->transitions[ref.index];
        return fmt::format("{} → {}", transition.from.empty() ? "Any" : transition.from,
                           transition.to.empty() ? "any" : transition.to);
    }
    if (ref.kind == Kind::Target)
        return thing->name + ", target";
    return ref == ownerOf(ref) ? thing->name : fmt::format("{}, {} {}", thing->name, nounFor(ref.kind), ref.index + 1);
}

Ref takeRef(const Project& project, Id take) {
    if (find(project.directors, take))
        return {Kind::Director, take};
    return {find(project.sequences, take) ? Kind::Sequence : Kind::Camera, take};
}

std::string takeName(const Project& project, Id take) {
    return displayName(project, takeRef(project, take));
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

bool isEditable(const Project& project, Ref ref) {
    const Thing* thing = thingAt(project, ref);
    return thing != nullptr && !thing->hidden && !isLocked(*thing, ref);
}

List<Rail> selectedRails(const Project& project, const Selection& selection) {
    List<Rail> rails;
    for (const auto& rail : project.rails) {
        const auto point = selection.lower_bound(pointOf(rail->id, 0));
        if (selection.contains(refTo(*rail)) || (point != selection.end() && ownerOf(*point) == refTo(*rail)))
            rails.push_back(rail);
    }
    return rails;
}

Shared<Rail> currentRail(const Project& project, const Selection& selection) {
    const List<Rail> rails = selectedRails(project, selection);
    return rails.size() == 1 ? rails.front() : nullptr;
}

std::vector<std::size_t> selectedPoints(const Selection& selection, Id rail) {
    std::vector<std::size_t> indices;
    const auto end = selection.lower_bound(pointOf(rail + 1, 0));
    for (auto ref = selection.lower_bound(pointOf(rail, 0)); ref != end; ++ref)
        indices.push_back(ref->index);
    return indices;
}

Selection pointsOf(const Rail& rail) {
    Selection points;
    for (std::size_t index = 0; index < rail.points.size(); ++index)
        points.insert(points.end(), pointOf(rail.id, index));
    return points;
}

} // namespace railwright
