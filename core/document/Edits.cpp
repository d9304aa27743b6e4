#include "core/document/Edits.h"

#include "core/document/Cast.h"
#include "core/document/Ripple.h"
#include "core/document/ZoneShape.h"

#include <ranges>

namespace railwright {

namespace {

/// Removes the shots and lines among `doomed`. Where lines go too, they alone close up the time. Returns the part
/// before the first that has gone, or nothing if none has.
Selection removeShotsAndLines(Project& project, const Selection& doomed) {
    std::optional<Ref> first;
    for (const Kind row : {Kind::Shot, Kind::Cue}) {
        for (const Ref ref : doomed | std::views::reverse) {
            if (ref.kind != row || !exists(project, ref))
                continue;
            const auto line = doomed.lower_bound({Kind::Cue, ref.id});
            const bool withLines =
                row == Kind::Shot && line != doomed.end() && line->kind == Kind::Cue && line->id == ref.id;
            project =
                withLines ? withoutLeavingAGap(std::move(project), ref) : withoutRippling(std::move(project), ref);
            first = {row, ref.id, std::max<std::size_t>(ref.index, 1) - 1};
        }
    }
    return first ? Selection{exists(project, *first) ? *first : ownerOf(*first)} : Selection();
}

/// Removes the doomed parts from one of an owner's lists, unless they ripple. Returns what to select, which is the part
/// before the first that went, so that placing more points continues from the gap.
template <class Part>
std::optional<Ref> removeParts(std::vector<Part>& parts, Ref owner, const Selection& doomed) {
    if (Part::kind == Kind::Shot || Part::kind == Kind::Cue)
        return std::nullopt;
    std::vector<Part> kept;
    std::optional<std::size_t> gap;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (doomed.contains({Part::kind, owner.id, index}))
            gap = gap.value_or(index);
        else
            kept.push_back(parts[index]);
    }
    parts = std::move(kept);
    if (!gap || doomed.contains(owner))
        return std::nullopt;
    return parts.empty() ? owner : Ref{Part::kind, owner.id, std::max<std::size_t>(*gap, 1) - 1};
}

} // namespace

void removeUnusedRider(Project& project, const std::string& rail) {
    const Camera plain = cameraRiding(rail);
    if (const Shared<Camera> rider = find(project.cameras, plain.name);
        rider && !rider->isBorrowed() && sameContent(*rider, plain) &&
        referencesTo(project, Kind::Camera, plain.name) == 0)
        std::erase(project.cameras, rider);
}

Camera cameraRiding(const std::string& rail) {
    Camera camera;
    camera.name = rail + " camera";
    camera.body.type = BodyType::Rail;
    camera.rail = rail;
    return camera;
}

Edit addRail(Project project, Rail rail) {
    const bool first = project.rails.empty() || project.cameras.empty();
    Edit edit = add(std::move(project), std::move(rail));
    const std::string name = edit.project.rails.back()->name;
    const auto rides = [&](const Shared<Camera>& camera) { return camera->ridesRail() && camera->rail == name; };
    if (first && std::ranges::none_of(edit.project.cameras, rides))
        edit.project = add(std::move(edit.project), cameraRiding(name)).project;
    return edit;
}

Edit insertPoints(Project project, Id rail, std::size_t index, std::span<const Point> points) {
    update(project.rails, rail, [&](Rail& changed) {
        changed.points.insert(changed.points.begin() + static_cast<std::ptrdiff_t>(index), points.begin(),
                              points.end());
    });
    Selection added;
    for (std::size_t offset = 0; offset < points.size(); ++offset)
        added.insert(pointOf(rail, index + offset));
    return {"Add " + describe(added), std::move(project), added};
}

Edit continueRail(Project project, const Selection& selection, std::span<const Point> points) {
    Shared<Rail> rail = currentRail(project, selection);
    if (!rail || !isEditable(project, refTo(*rail))) {
        project = addRail(std::move(project), Rail{{.name = "Rail"}}).project;
        rail = project.rails.back();
    }
    const std::vector<std::size_t> selected = selectedPoints(selection, rail->id);
    return insertPoints(std::move(project), rail->id, selected.empty() ? rail->points.size() : selected.back() + 1,
                        points);
}

Project withPartRepeated(Project project, Ref part) {
    updateEach(project, {ownerOf(part)}, [&](auto& thing) {
        forEachPartList(thing, [&]<class Part>(std::vector<Part>& parts) {
            if (part.kind == Part::kind)
                parts.insert(parts.begin() + static_cast<std::ptrdiff_t>(part.index), Part(parts[part.index]));
        });
    });
    return project;
}

Edit remove(Project project, const Selection& selection) {
    const Selection doomed = unlocked(project, selection);
    removeCorners(project, doomed);
    Selection owners;
    for (const Ref ref : doomed)
        if (ref != ownerOf(ref))
            owners.insert(ownerOf(ref));
    Selection left;
    for (const Ref owner : owners) {
        updateEach(project, {owner}, [&](auto& thing) {
            forEachPartList(thing, [&](auto& parts) {
                if (const std::optional<Ref> beside = removeParts(parts, owner, doomed))
                    left = {*beside};
            });
        });
    }
    for (const auto& subject : project.subjects)
        if (doomed.contains(refTo(*subject)))
            removeFromCasts(project, subject->name);
    forEachList(project, [&](auto& list) {
        std::erase_if(list, [&](const auto& thing) { return doomed.contains(refTo(*thing)); });
    });
    if (const Selection beside = removeShotsAndLines(project, doomed); !beside.empty())
        left = beside;
    for (const Ref ref : doomed)
        if (ref.kind == Kind::Target)
            update(project.cameras, ref.id, [](Camera& camera) { camera.chosenAim.reset(); });
    return {"Delete " + describe(doomed), std::move(project), left};
}

Edit setRole(Project project, const Selection& selection, Id level, const std::string& name, std::optional<Role> role) {
    update(project.levels, level, [&](Level& changed) {
        std::erase_if(changed.objects, [&](const ObjectRule& rule) { return rule.name == name; });
        if (role)
            changed.objects.push_back({name, *role});
    });
    return {role ? "Set role" : "Reset role", std::move(project), selection};
}

Selection allPoints(const Project& project, const Selection& selection) {
    const Shared<Rail> current = currentRail(project, selection);
    Selection points;
    for (const auto& rail : project.rails)
        if ((!current || rail == current) && isEditable(project, refTo(*rail)))
            points.merge(pointsOf(*rail));
    return points;
}

Selection unlocked(const Project& project, Selection selection) {
    std::erase_if(selection, [&](Ref ref) {
        const Thing* thing = thingAt(project, ref);
        return thing == nullptr || isLocked(*thing, ref) || ref.kind == Kind::LevelObject;
    });
    return selection;
}

} // namespace railwright
