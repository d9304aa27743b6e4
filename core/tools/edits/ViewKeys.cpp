#include "core/tools/edits/ViewKeys.h"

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

/// The view's FOV in degrees, measured along the lens's FOV axis.
double fovFor(const Project& project, const runtime::Lens& lens, const EditorCamera& view) {
    const runtime::Fov fov = fovOf(view.fov, runtime::FovAxis::Vertical, project.settings->aspect.ratio());
    const Range range = fieldOf<Point>("fov")->range;
    return std::clamp(roundedForFile(lens.fovAxis == runtime::FovAxis::Vertical ? fov.vertical : fov.horizontal),
                      range.least, range.most);
}

/// Gives a point the view's FOV. A key is added only if the lens cannot supply the FOV. With a rail's first FOV key,
/// the neighbouring points are keyed at the lens's FOV too, so that the zoom stays between the neighbours.
void setFovAt(Project& project, Ref ref, const EditorCamera& view) {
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

void keyPoint(Project& project, Ref ref, const EditorCamera& view) {
    update(project.rails, ref.id, [&](Rail& rail) {
        Point& point = rail.points.at(ref.index);
        point.position = roundedForFile(view.eye);
        point.yaw = roundedForFile(view.angles.yaw);
        point.pitch = roundedForFile(view.angles.pitch);
    });
    setFovAt(project, ref, view);
}

/// Makes a rail's camera aim by the points' keys. A point without keys is keyed with the direction in which the camera
/// already looks at that point.
void aimByKeys(Project& project, const Program& program, Id rail, Id rider) {
    const Shared<BuiltRail> built = findBuilt(program.rails, rail);
    update(project.rails, rail, [&](Rail& changed) {
        for (std::size_t index = 0; built && built->hasShape() && index < changed.points.size(); ++index) {
            Point& point = changed.points[index];
            const Angles angles = lookThrough(program, pointOf(rail, index), {}).angles;
            point.yaw = point.yaw.value_or(roundedForFile(angles.yaw));
            point.pitch = point.pitch.value_or(roundedForFile(angles.pitch));
        }
    });
    update(project.cameras, rider, [](Camera& camera) { camera.chosenAim = AimType::Keys; });
}

/// Sets a camera's framing so that its target keeps the place on screen that it has in the view. Returns false if the
/// camera has no target, or the target is out of the view.
bool keepTargetWhereItShows(Project& project, const BuiltCamera& built, const EditorCamera& view, double time) {
    const Camera& source = *built.source;
    const std::optional<Vec3> target = ownTargetOf(built, time);
    const std::optional<Pixel> place = target ? placeInShot(view, built.aspect, *target) : std::nullopt;
    if (place) {
        update(project.cameras, source.id, [&](Camera& camera) {
            camera.framing.screenX = tidy(place->x, 1e-4);
            camera.framing.screenY = tidy(place->y, 1e-4);
        });
    }
    return place.has_value();
}

/// If a rail's last point is at the same place as the previous point, gives both points times. Without times, the two
/// would be reached at the same instant.
void giveTimeToPan(Rail& rail, std::size_t index) {
    constexpr double panSeconds = 2;
    if (index == 0 || index + 1 != rail.points.size() || rail.guided() ||
        distance(rail.points[index].position, rail.points[index - 1].position) > samePlace)
        return;
    const BuiltRail built = buildRail(share(rail));
    Point& before = rail.points[index - 1];
    before.time = before.time.value_or(roundedForFile(built.arrivals[index - 1].time));
    rail.points[index].time = before.time.value_or(0) + before.hold + panSeconds;
    rail.duration.reset();
}

} // namespace

std::optional<Vec3> ownTargetOf(const BuiltCamera& camera, double time) {
    if (!camera.source->aimsAtSomething() || !camera.problem.empty())
        return std::nullopt;
    if (camera.source->aimType() == AimType::Point)
        return camera.source->aim.target;
    std::vector<runtime::SubjectPose> group;
    for (const auto& member : camera.group)
        group.push_back(member->poseAt(time));
    runtime::RigState state;
    return runtime::stages::subjectTarget(
        camera.rig, state, {time, camera.aspect, camera.subject->poseAt(time), nullptr, group.data(), group.size()}, 0);
}

std::optional<Pixel> placeInShot(const EditorCamera& view, double aspect, Vec3 point) {
    const View shot{view.eye, view.rotation(), view.fov, 1e-4, 1e4, {aspect, 1}};
    const std::optional<Pixel> at = shot.project(point);
    if (!at || at->x < 0 || at->x > aspect || at->y < 0 || at->y > 1)
        return std::nullopt;
    return Pixel{at->x / aspect, at->y};
}

Edit dropKey(const Program& program, const Selection& selection, const EditorCamera& view) {
    // A camera with no chosen aim and no subject is switched to aim by its rail's keys.
    const auto followKeys = [&](Project& project, const Rail& rail) {
        if (const Shared<Camera> rider = riderOf(project, rail); rider && !rider->chosenAim && rider->subject.empty())
            aimByKeys(project, program, rail.id, rider->id);
    };
    Project project = program.project;
    if (const Shared<Rail> rail = currentRail(project, selection); rail && isEditable(project, refTo(*rail)))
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
    return ref.kind == Kind::Point || (ref.kind == Kind::Camera && camera && camera->standsStill());
}

EditorCamera lookThrough(const Program& program, Ref ref, EditorCamera view, double time) {
    view.orthographic = false;
    view.focus = 5;
    const auto adopt = [&](const Shared<BuiltCamera>& camera, double seconds) {
        if (!camera || !camera->take)
            return;
        const runtime::Frame frame = camera->take->preview(seconds).frame;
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
    // Prefer the point's own keys, which are exact, to the take's frames, which may fall either side of the point.
    if (!rider || rider->aimType() == AimType::Keys)
        view.angles = {point.yaw.value_or(view.angles.yaw), point.pitch.value_or(view.angles.pitch),
                       point.roll.value_or(view.angles.roll)};
    if (point.fov)
        view.fov = fovOf(*point.fov, rider ? rider->lens.fovAxis : runtime::FovAxis::Vertical,
                         program.project.settings->aspect.ratio())
                       .vertical;
    return view;
}

Edit updateFromView(const Program& program, Ref ref, const EditorCamera& view, double time) {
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
                camera.chosenAim = AimType::Path; // With this aim, a fixed camera keeps its own yaw and pitch.
            camera.body.position = roundedForFile(view.eye);
            camera.body.yaw = roundedForFile(view.angles.yaw);
            camera.body.pitch = roundedForFile(view.angles.pitch);
            camera.lens.fov = fovFor(project, camera.lens, view);
        });
    }
    return {"Update " + describe({ref}) + " from view", std::move(project), {ref}};
}

} // namespace railwright
