#include "core/tools/ViewKeys.h"

#include "core/document/Edits.h"
#include "core/rail/Shape.h"

#include <railwright/Rig.h>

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

/// A key is added only if the lens cannot give the FOV. The first keys of a rail also hold the neighbouring points at
/// the lens's FOV, so that the zoom stays between them.
void setFovAt(Project& project, Ref ref, const Navigator& view) {
    const Shared<Rail> rail = find(project.rails, ref.id);
    const Shared<Camera> rider = riderOf(project, *rail);
    const runtime::Lens lens = rider ? rider->lens : runtime::Lens();
    const double fov = fovFor(project, lens, view);
    const bool keyed = std::ranges::any_of(rail->points, [](const Point& point) { return point.fov.has_value(); });
    if (!keyed && std::abs(fov - lens.fov) < 1e-4)
        return;
    if (!keyed && rider && rail->points.size() == 1) {
        update(project.cameras, rider->id, [&](Camera& camera) { camera.lens.fov = fov; });
        return;
    }
    update(project.rails, ref.id, [&](Rail& changed) {
        const std::size_t count = changed.points.size();
        if (!keyed && (ref.index > 0 || changed.closed))
            changed.points[(ref.index + count - 1) % count].fov = lens.fov;
        if (!keyed && (ref.index + 1 < count || changed.closed))
            changed.points[(ref.index + 1) % count].fov = lens.fov;
        changed.points[ref.index].fov = fov;
    });
}

void keyPoint(Project& project, Ref ref, const Navigator& view) {
    update(project.rails, ref.id, [&](Rail& rail) {
        Point& point = rail.points.at(ref.index);
        point.position = tidy(view.eye);
        point.yaw = tidy(view.angles.yaw);
        point.pitch = tidy(view.angles.pitch);
    });
    setFovAt(project, ref, view);
}

/// Makes a rail's camera follow the points' keys. Points that have none are keyed with the way that it looks there now.
void aimByKeys(Project& project, const Program& program, Id rail, Id rider) {
    const Shared<BuiltRail> built = findBuilt(program.rails, rail);
    update(project.rails, rail, [&](Rail& changed) {
        for (std::size_t index = 0; built && built->hasShape() && index < changed.points.size(); ++index) {
            Point& point = changed.points[index];
            const Angles angles = lookThrough(program, pointOf(rail, index), {}).angles;
            point.yaw = point.yaw.value_or(tidy(angles.yaw));
            point.pitch = point.pitch.value_or(tidy(angles.pitch));
        }
    });
    update(project.cameras, rider, [](Camera& camera) { camera.aim = AimType::Keys; });
}

/// Puts what a camera looks at on the place that it has in the view. Returns false if the camera looks at nothing, or
/// that is out of the view.
bool keepTargetWhereItShows(Project& project, const BuiltCamera& built, const Navigator& view, double time) {
    const Camera& source = *built.source;
    if (!source.aimsAtSomething() || !built.problem.empty())
        return false;
    Vec3 target = source.target;
    if (source.aimType() == AimType::Subject) {
        std::vector<runtime::SubjectPose> group;
        for (const auto& member : built.group)
            group.push_back(member->poseAt(time));
        runtime::RigState state;
        target = runtime::stages::subjectTarget(
            built.rig, state, {time, built.aspect, built.subject->poseAt(time), nullptr, group.data(), group.size()},
            0);
    }
    const std::optional<Pixel> place = placeInShot(view, built.aspect, target);
    if (place) {
        update(project.cameras, source.id, [&](Camera& camera) {
            camera.framing.screenX = tidy(snapped(place->x, 1e-4));
            camera.framing.screenY = tidy(snapped(place->y, 1e-4));
        });
    }
    return place.has_value();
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

std::optional<Pixel> placeInShot(const Navigator& view, double aspect, Vec3 point) {
    const View shot{view.eye, view.rotation(), view.fov, 1e-4, 1e4, {aspect, 1}};
    const std::optional<Pixel> at = shot.project(point);
    if (!at || at->x < 0 || at->x > aspect || at->y < 0 || at->y > 1)
        return std::nullopt;
    return Pixel{at->x / aspect, at->y};
}

Edit dropKey(const Program& program, const Selection& selection, const Navigator& view) {
    // A camera that has nothing better to look at follows its rail's keys from now on.
    const auto followKeys = [&](Project& project, const Rail& rail) {
        if (const Shared<Camera> rider = riderOf(project, rail); rider && !rider->aim && rider->subject.empty())
            aimByKeys(project, program, rail.id, rider->id);
    };
    Project project = program.project;
    if (const Shared<Rail> rail = currentRail(project, selection); rail && reachable(project, refTo(*rail)))
        followKeys(project, *rail);

    Edit edit = continueRail(std::move(project), selection, std::array{Point{}});
    const Ref point = *edit.selection.begin();
    if (const Shared<Rail> rail = find(edit.project.rails, point.id); rail->points.size() == 1) {
        if (!riderOf(edit.project, *rail))
            edit.project = add(edit.project, cameraRiding(rail->name)).project;
        followKeys(edit.project, *rail);
    }
    keyPoint(edit.project, point, view);
    update(edit.project.rails, point.id, [&](Rail& rail) { giveTimeToPan(rail, point.index); });
    edit.name = droppedFromView;
    return edit;
}

bool hasViewpoint(const Project& project, Ref ref) {
    const Shared<Camera> camera = find(project.cameras, ref.id);
    return ref.kind == Kind::Point || (ref.kind == Kind::Camera && camera && camera->body.type == BodyType::Fixed);
}

Navigator lookThrough(const Program& program, Ref ref, Navigator view, double time) {
    view.orthographic = false;
    view.focus = 5;
    const auto adopt = [&](const Shared<BuiltCamera>& camera, double seconds) {
        if (!camera || !camera->take)
            return;
        const runtime::Frame frame = camera->take->glimpse(seconds).frame;
        view.angles = anglesOf(frame.rotation);
        view.fov = frame.fov.vertical;
    };
    if (ref.kind == Kind::Camera) {
        view.eye = find(program.project.cameras, ref.id)->body.position;
        adopt(findBuilt(program.cameras, ref.id), time);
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

Edit updateFromView(const Program& program, Ref ref, const Navigator& view, double time) {
    Project project = program.project;
    if (ref.kind == Kind::Point) {
        const Shared<Camera> rider = riderOf(project, *find(project.rails, ref.id));
        if (rider && rider->aimType() != AimType::Keys &&
            !keepTargetWhereItShows(project, *findBuilt(program.cameras, rider->id), view, time))
            aimByKeys(project, program, ref.id, rider->id);
        keyPoint(project, ref, view);
    } else {
        const bool tracks = keepTargetWhereItShows(project, *findBuilt(program.cameras, ref.id), view, time);
        update(project.cameras, ref.id, [&](Camera& camera) {
            if (camera.aimsAtSomething() && !tracks)
                camera.aim = AimType::Path; // On a fixed camera this keeps its own yaw and pitch.
            camera.body.position = tidy(view.eye);
            camera.body.yaw = tidy(view.angles.yaw);
            camera.body.pitch = tidy(view.angles.pitch);
            camera.lens.fov = fovFor(project, camera.lens, view);
        });
    }
    return {"Update " + describe({ref}) + " from view", std::move(project), {ref}};
}

} // namespace railwright
