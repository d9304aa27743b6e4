#include "core/tools/ViewKeys.h"

#include "core/document/Edits.h"
#include "core/rail/Shape.h"

namespace railwright {

namespace {

Shared<Camera> riderOf(const Project& project, const Rail& rail) {
    const auto rides = [&](const Shared<Camera>& camera) { return camera->ridesRail() && camera->rail == rail.name; };
    const auto found = std::ranges::find_if(project.cameras, rides);
    return found == project.cameras.end() ? nullptr : *found;
}

/// The view's FOV along the axis that a lens keeps.
double fovFor(const Project& project, const runtime::Lens& lens, const Navigator& view) {
    const runtime::Fov fov = fovOf(view.fov, runtime::FovAxis::Vertical, project.settings->aspect.ratio());
    const Range range = fieldOf<Point>("fov")->range;
    return std::clamp(tidy(lens.fovAxis == runtime::FovAxis::Vertical ? fov.vertical : fov.horizontal), range.least,
                      range.most);
}

/// A camera that had nothing better to look at follows its rail's keys from now on.
void keyPoint(Project& project, Ref ref, const Navigator& view) {
    const Shared<Camera> rider = riderOf(project, *find(project.rails, ref.id));
    const double fov = fovFor(project, rider ? rider->lens : runtime::Lens(), view);
    update(project.rails, ref.id, [&](Rail& rail) {
        Point& point = rail.points.at(ref.index);
        point.position = tidy(view.eye);
        point.yaw = tidy(view.angles.yaw);
        point.pitch = tidy(view.angles.pitch);
        point.fov = fov;
    });
    if (rider && !rider->aim && rider->subject.empty())
        update(project.cameras, rider->id, [](Camera& camera) { camera.aim = AimType::Keys; });
}

/// A last point at the same place as the one before would be reached at the same instant, so both get times.
void giveTimeToPan(Rail& rail, std::size_t index) {
    constexpr double panSeconds = 2;
    if (index == 0 || index + 1 != rail.points.size() || rail.guided() ||
        distance(rail.points[index].position, rail.points[index - 1].position) > samePlace)
        return;
    const BuiltRail built = buildRail(share(rail));
    Point& before = rail.points[index - 1];
    before.time = before.time.value_or(tidy(built.arrivals[index - 1].time));
    rail.points[index].time = before.time.value_or(0) + before.hold + panSeconds;
    rail.duration.reset();
}

} // namespace

Edit dropKey(Project project, const Selection& selection, const Navigator& view) {
    Edit edit = continueRail(std::move(project), selection, std::array{Point{}});
    const Ref point = *edit.selection.begin();
    if (const Shared<Rail> rail = find(edit.project.rails, point.id);
        rail->points.size() == 1 && !riderOf(edit.project, *rail))
        edit.project = add(edit.project, cameraRiding(rail->name)).project;
    keyPoint(edit.project, point, view);
    update(edit.project.rails, point.id, [&](Rail& rail) { giveTimeToPan(rail, point.index); });
    edit.name = "Drop point from view";
    return edit;
}

bool hasViewpoint(const Project& project, Ref ref) {
    const Shared<Camera> camera = find(project.cameras, ref.id);
    return ref.kind == Kind::Point || (ref.kind == Kind::Camera && camera && camera->body.type == BodyType::Fixed);
}

Navigator lookThrough(const Program& program, Ref ref, Navigator view) {
    view.orthographic = false;
    view.focus = 5;
    const auto adopt = [&](const Shared<BuiltCamera>& camera, double time) {
        if (!camera || !camera->take)
            return;
        const runtime::Frame frame = camera->take->glimpse(time).frame;
        view.angles = anglesOf(frame.rotation);
        view.fov = frame.fov.vertical;
    };
    if (ref.kind == Kind::Camera) {
        view.eye = find(program.project.cameras, ref.id)->body.position;
        adopt(findBuilt(program.cameras, ref.id), 0);
        return view;
    }
    const Shared<BuiltRail> rail = findBuilt(program.rails, ref.id);
    const Point& point = rail->source->points.at(ref.index);
    const Shared<Camera> rider = riderOf(program.project, *rail->source);
    view.eye = point.position;
    if (rail->hasShape()) {
        const Arrival arrival = rail->arrivals[ref.index];
        view.angles = anglesOf(lookAlong(directionAt(rail->tables, placeAtDistance(rail->tables, arrival.distance))));
        adopt(rider ? findBuilt(program.cameras, rider->id) : nullptr, arrival.time);
    }
    // The point's own keys are exact, where the take's frames may fall either side of it.
    if (!rider || rider->aimType() == AimType::Keys)
        view.angles = {point.yaw.value_or(view.angles.yaw), point.pitch.value_or(view.angles.pitch),
                       point.roll.value_or(view.angles.roll)};
    if (point.fov)
        view.fov = fovOf(*point.fov, rider ? rider->lens.fovAxis : runtime::FovAxis::Vertical,
                         program.project.settings->aspect.ratio())
                       .vertical;
    return view;
}

Edit updateFromView(Project project, Ref ref, const Navigator& view) {
    if (ref.kind == Kind::Point) {
        keyPoint(project, ref, view);
    } else {
        update(project.cameras, ref.id, [&](Camera& camera) {
            camera.body.position = tidy(view.eye);
            camera.body.yaw = tidy(view.angles.yaw);
            camera.body.pitch = tidy(view.angles.pitch);
            camera.lens.fov = fovFor(project, camera.lens, view);
        });
    }
    return {"Update " + describe({ref}) + " from view", std::move(project), {ref}};
}

} // namespace railwright
