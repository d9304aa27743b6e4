#include "core/document/Edits.h"

namespace railwright {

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
    if (!rail || !reachable(project, refTo(*rail))) {
        project = addRail(std::move(project), Rail{{.name = "Rail"}}).project;
        rail = project.rails.back();
    }
    const std::vector<std::size_t> selected = selectedPoints(selection, rail->id);
    return insertPoints(std::move(project), rail->id, selected.empty() ? rail->points.size() : selected.back() + 1,
                        points);
}

Edit remove(Project project, const Selection& selection) {
    const Selection doomed = unlocked(project, selection);
    Selection left;
    for (const auto& rail : selectedRails(project, doomed)) {
        if (doomed.contains(refTo(*rail)))
            continue;
        std::vector<Point> kept;
        for (std::size_t index = 0; index < rail->points.size(); ++index)
            if (!doomed.contains(pointOf(rail->id, index)))
                kept.push_back(rail->points[index]);
        // The point before takes over the selection, so that placing carries on from where the gap is.
        const std::size_t gap = selectedPoints(doomed, rail->id).front();
        left = {kept.empty() ? refTo(*rail) : pointOf(rail->id, std::max<std::size_t>(gap, 1) - 1)};
        update(project.rails, rail->id, [&](Rail& changed) { changed.points = kept; });
    }
    forEachList(project, [&](auto& list) {
        std::erase_if(list, [&](const auto& thing) { return doomed.contains(refTo(*thing)); });
    });
    for (const Ref ref : doomed)
        if (ref.kind == Kind::Target)
            update(project.cameras, ref.id, [](Camera& camera) { camera.aim.reset(); });
    return {"Delete " + describe(doomed), std::move(project), left};
}

Selection allPoints(const Project& project, const Selection& selection) {
    const Shared<Rail> current = currentRail(project, selection);
    Selection points;
    for (const auto& rail : project.rails)
        if ((!current || rail == current) && reachable(project, refTo(*rail)))
            points.merge(pointsOf(*rail));
    return points;
}

Selection unlocked(const Project& project, Selection selection) {
    std::erase_if(selection, [&](Ref ref) {
        const Thing* thing = thingAt(project, ref);
        return thing == nullptr || thing->locked;
    });
    return selection;
}

} // namespace railwright
