#include "core/tools/edits/PlaceEdits.h"

#include "core/bake/Stretches.h"
#include "core/base/Error.h"
#include "core/scene/Roles.h"
#include "core/tools/LevelObjects.h"

#include <fmt/format.h>

namespace railwright {

namespace {

Place tidyPlace(std::string name, Vec3 position, double yaw) {
    return {std::move(name), roundedForFile(position), roundedForFile(std::remainder(yaw, 360))};
}

/// An object is where its node is, as a game would have it. One whose node is elsewhere, as in an OBJ file, is at the
/// middle of its base.
Place placeOfObject(const Instance& level, std::size_t index) {
    constexpr double slack = 0.5;
    const LevelObject found{&level, &level.asset->stillModel().mesh().objects[index], index};
    const Bounds bounds = found.bounds();
    Affine node;
    if (found.object->node < level.asset->skeleton.nodes.size())
        node = NodeSolver(level.asset->skeleton, std::array{found.object->node}).solve(level.asset->skeleton, {})[0];
    const Vec3 origin = level.placement.toWorld(node.origin);
    const Vec3 base{bounds.centre().x, bounds.low.y, bounds.centre().z};
    const bool isAtNode = bounds.empty() || distance(origin, bounds.centre()) <= bounds.radius() + slack;
    return tidyPlace(found.name(), isAtNode ? origin : base,
                     yawOf(unit(level.placement.rotation * node.z), 180 + anglesOf(level.placement.rotation).yaw));
}

/// Whether an object only gathers others that match, as "Chests" does. Those stand apart, unlike the parts of one.
bool isFolder(const std::vector<MeshObject>& objects, std::size_t index, const std::string& pattern) {
    constexpr double leastSpread = 3; // The folder's size over that of the largest object in it.
    double largest = 0;
    for (const MeshObject& other : objects)
        if (other.parent == index && matchesPattern(other.name, pattern) && !other.bounds.empty())
            largest = std::max(largest, other.bounds.radius());
    return largest > 0 && objects[index].bounds.radius() > leastSpread * largest;
}

/// What is under a matching object, such as a chest's lid, is part of it.
std::vector<Place> placesMatching(const Program& program, const std::string& pattern) {
    std::vector<Place> places;
    for (const Shared<Prop>& prop : program.project.props)
        if (matchesPattern(prop->name, pattern))
            places.push_back(tidyPlace(prop->name, prop->position - worldUp * (prop->size.y / 2), prop->yaw + 180));
    for (const Instance& level : program.scenery->instances()) {
        const std::vector<MeshObject>& objects = level.asset->stillModel().mesh().objects;
        std::vector<bool> isTaken(objects.size());
        for (std::size_t index = 0; index < objects.size() && level.owner.kind == Kind::Level; ++index) {
            const std::optional<std::size_t> parent = objects[index].parent;
            const bool isPart = parent && isTaken[*parent];
            isTaken[index] =
                isPart || (matchesPattern(objects[index].name, pattern) && !isFolder(objects, index, pattern));
            if (isTaken[index] && !isPart)
                places.push_back(placeOfObject(level, index));
        }
    }
    return places;
}

} // namespace

Edit addPlace(const Program& program, Id sequence, std::optional<Vec3> position) {
    Edit edit{"Add place", program.project};
    update(edit.project.sequences, sequence, [&](Sequence& changed) {
        const runtime::Mark anchor = anchorOf(program.stageOf(sequence), changed);
        edit.selection = {{Kind::Place, sequence, changed.places.size()}};
        changed.places.push_back(tidyPlace({}, position.value_or(anchor.position), anchor.yaw));
    });
    return edit;
}

Edit addPlacesAtObjects(const Program& program, Id sequence, const std::string& pattern) {
    constexpr double withinReach = 3; // The metres from the first of the cast to an object that the scene is about.
    const std::vector<Place> found = placesMatching(program, pattern);
    if (found.empty())
        throw Error(fmt::format("No prop or object is called \"{}\". A * stands for any letters.", pattern));
    if (found.size() > Place::mostInSequence)
        throw Error(fmt::format("{} objects match, which is over the limit of {} places.", found.size(),
                                Place::mostInSequence));
    Edit edit{"Add " + counted(found.size(), "place"), program.project};
    update(edit.project.sequences, sequence, [&](Sequence& changed) {
        const Vec3 anchor = anchorOf(program.stageOf(sequence), changed).position;
        const Place nearest =
            std::ranges::min(found, {}, [&](const Place& place) { return distance(place.position, anchor); });
        if (!changed.isBorrowed() && !changed.anchorPosition && distance(nearest.position, anchor) < withinReach) {
            changed.anchorPosition = nearest.position;
            changed.anchorYaw = nearest.yaw;
        }
        std::erase_if(changed.places,
                      [&](const Place& old) { return !old.name.empty() && matchesPattern(old.name, pattern); });
        edit.selection = {{Kind::Place, sequence, changed.places.size()}};
        changed.places.insert(changed.places.end(), found.begin(), found.end());
    });
    return edit;
}

std::string patternLikeSelection(const ToolContext& context) {
    const Ref first = context.selection.empty() ? Ref() : *context.selection.begin();
    const std::optional<LevelObject> object = findLevelObject(*context.program, first);
    if (!object && first.kind != Kind::Prop)
        return {};
    const std::string name = object ? object->name() : displayName(context.project(), first);
    return name.substr(0, name.find_last_not_of("0123456789 ._-") + 1) + '*';
}

} // namespace railwright
